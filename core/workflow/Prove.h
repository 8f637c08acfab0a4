#pragma once

#include "core/machine/Machine.h"
#include "core/smoke/Charts.h"
#include "core/workflow/Settings.h"

namespace gearcheck {

struct Proof {
    TestRun run;
    QList<Chart> charts;
};

// Tests the real cards, whatever machine was described: the driver, then the environment's frameworks. The history
// keeps the result. The user must have chosen the environment, since this approves it for later re-checks.
Proof runTests(const std::optional<Environment>& environment, const Settings& settings, const Task& task);

// Its two parts. The environment must have been examined.
TestRun testCards(const Machine& machine, const Settings& settings, const Task& task);
TestRun testEnvironment(const Environment& environment, const TestRun& cards, const Machine& machine,
                        const Settings& settings, const Task& task);

} // namespace gearcheck
