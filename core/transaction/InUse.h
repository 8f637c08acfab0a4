#pragma once

#include "core/findings/Finding.h"
#include "core/machine/Environment.h"

namespace gearcheck {

// These throw a Failure that names the program using the environment. `files` are relative to the environment.
void requireNotHeld(const QString& environment, const QStringList& files);
void requireNoInstallerAtWork(const Environment& environment);
void requireUnused(const QString& environment, const QStringList& files); // both checks

// Warns of Pythons running in the environment that hold no file open, but would mix old code with new.
Findings runningPythons(const Environment& environment);

} // namespace gearcheck
