#pragma once

#include "core/findings/Finding.h"
#include "core/machine/MachineOverride.h"
#include "core/settings/Settings.h"

namespace gearcheck {

// The result of checking a machine: what was detected, the findings and the verdict.
struct Check {
    Machine machine;
    Findings findings;
    QString verdict;
    bool hardwareKnown = true; // false while the driver query is running
    bool complete = true;      // false while any probe is running; there is no verdict yet
};

// What to check: everything that can be found, or one environment.
struct Scope {
    QString environment;
    QStringList extensionFiles;
};

// Detects the GPUs, driver and OS: all that a plan or a test needs.
Machine observeHardware(const MachineOverride& overrides, const Settings& settings, const Task& task);

// Detects this computer with its toolkits and search paths, but without its environments.
Machine observeComputer(const Settings& settings, const Task& task);

// Finds an environment by folder or Location (which boots its WSL distribution). Throws a Failure if there is none.
Environment findEnvironment(const QString& name, const Settings& settings, const Task& task);

Check checkMachine(const MachineOverride& overrides, const Scope& scope, const Settings& settings, const Task& task);

// Reports as the probes finish, and again after every change, until it is stopped. A snapshot is reported once.
void watchMachine(const MachineOverride& overrides, const Settings& settings,
                  const std::function<void(const Check&)>& report, const Task& task);

const Environment* savedEnvironment(const Machine& snapshot, const QString& pathOrName);

} // namespace gearcheck
