#pragma once

#include "core/check/Check.h"
#include "core/history/Comparison.h"

namespace gearcheck {

// Stores a check of this computer in the history. Returns a finding if that fails.
Findings remember(const Check& check);

// watchMachine(), which also stores a check whenever the verdict or the driver has changed.
void watchAndRemember(const MachineOverride& overrides, const Settings& settings,
                      const std::function<void(const Check&)>& report, const Task& task);

// What has changed since the last good state. It runs no test, and stores nothing.
Comparison lookForChanges(const Settings& settings, const Task& task);

enum class Retest {
    Approved,   // the environments that the user has installed into or tested
    OnlyProven, // for unattended runs: only those of them that have passed a test
};

// Checks, tests the GPUs and the environments, compares, and stores the result.
Comparison recheck(Retest which, const Settings& settings, const Task& task);

} // namespace gearcheck
