#pragma once

#include "core/history/Comparison.h"
#include "core/workflow/Check.h"

namespace gearcheck {

// Stores a check of the real computer. Returns a finding if that fails.
Findings remember(const Check& check);

// What has changed since the last good state. It runs no test, and stores nothing.
Comparison lookForChanges(const Settings& settings, const Task& task);

enum class Retest {
    Approved,   // the environments that the user has installed into or tested
    OnlyProven, // with nobody watching: those of them that have passed a test
};

// Checks, tests the cards and the environments, compares, and stores the result.
Comparison recheck(Retest which, const Settings& settings, const Task& task);

} // namespace gearcheck
