#pragma once

#include "core/project/Project.h"

// The URLs and paths that a project's files name. A ${VARIABLE} in one stays as written, since it may be a secret.
namespace gearcheck {

// As pip does it: a variable that is not set, or is empty, stays as written.
QString withVariablesExpanded(const QString& text);
QString firstVariableIn(const QString& text); // its name; empty if there is none

bool isUrlOrPath(const QString& text);
// A path, a relative file: URL or an scp-style git address as an absolute URL. Any other URL stays as it is.
QString absoluteUrl(QString address, const QString& baseFolder);
QString localPathIn(const QString& url); // with its variables expanded; empty for a remote URL

// `name` is the name and extras that the line gives apart from the address, if any.
ProjectLine directLine(QString name, QString address, const QString& baseFolder);

} // namespace gearcheck
