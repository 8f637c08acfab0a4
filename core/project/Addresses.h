#pragma once

#include "core/project/Project.h"

// The URLs and paths that a project's files name. A ${VARIABLE} in one stays as written, since it may be a secret.
namespace gearcheck {

// Expands ${VARIABLE} as pip does: a variable that is unset or empty stays as written.
QString withVariablesExpanded(const QString& text);
QString firstVariableIn(const QString& text); // its name; empty if there is none

bool isUrlOrPath(const QString& text);
// Converts a path, a relative file: URL or an scp-style git address to an absolute URL. Other URLs are unchanged.
QString absoluteUrl(QString address, const QString& baseFolder);
QString localPathIn(const QString& url); // with its variables expanded; empty for a remote URL

// `name` is the package name and extras that the line gives beside the URL or path, if any.
ProjectLine directLine(QString name, QString address, const QString& baseFolder);

} // namespace gearcheck
