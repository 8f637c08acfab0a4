#pragma once

#include "core/sources/Sources.h"

// How uv is started. Files are named relative to `folder`, since uv splits some path options at spaces.
namespace gearcheck::uv {

QProcessEnvironment offlineVariables();
QProcessEnvironment onlineVariables(const ResolvedSources& access, const QStringList& ownIndexes = {});

// Runs uv and returns its standard error. `onDebug` gets the lines that RUST_LOG asks for.
QString run(const QStringList& arguments, const QProcessEnvironment& variables, const QString& folder, const Task& task,
            const std::function<void(const QString&)>& onDebug = {});

} // namespace gearcheck::uv
