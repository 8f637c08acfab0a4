#pragma once

#include "core/util/Task.h"

namespace gearcheck {

using LineSink = std::function<void(const QString&)>;

// Runs a build, which passes its output to the sink. Meanwhile it reports the step and the time, and writes the output
// to a log of its own. A Failure gets the build's name, the first errors and the log's path.
void watchBuild(const QString& name, const Task& task, const std::function<void(const LineSink&, const Task&)>& build);

} // namespace gearcheck
