#pragma once

#include "core/machine/Machine.h"

namespace gearcheck {

// The running pip, uv, conda and similar processes that are changing packages.
QList<platform::RunningProgram> runningInstallers();

// Whether one of these installers is working on the environment.
bool isBeingChanged(const Environment& environment, const QList<platform::RunningProgram>& programs);

QList<platform::RunningProgram> pythonsRunningIn(const Environment& environment);

// A fingerprint that changes when a package is installed or removed. It is cheap, and keeps no folder open.
QString stampOf(const Environment& environment);

} // namespace gearcheck
