#pragma once

#include "core/install/Sources.h"

// How uv is started. Files are named relative to `folder`, since uv splits some path options at spaces.
namespace gearcheck::uv {

QProcessEnvironment offlineVariables();
QProcessEnvironment onlineVariables(const Access& access, const QStringList& ownIndexes = {});

// Returns what it said on standard error.
QString run(const QStringList& arguments, const QProcessEnvironment& variables, const QString& folder,
            const Task& task);

} // namespace gearcheck::uv
