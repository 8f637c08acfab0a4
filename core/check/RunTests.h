#pragma once

#include "core/machine/Machine.h"
#include "core/settings/Settings.h"
#include "core/smoke/Charts.h"
#include "core/wsl/Client.h"

namespace gearcheck {

struct TestReport {
    TestRun run;
    QList<Chart> charts;
};

// Tests the real GPUs, ignoring any machine override: the driver, then the environment's frameworks. The history
// keeps the result. The user must have chosen the environment, since this approves it for later re-checks.
// `client` is for an environment in WSL; without one, its distribution is looked up.
TestReport runTests(const std::optional<Environment>& environment, const Settings& settings, const Task& task,
                    const std::optional<wsl::Client>& client = {});

// The two stages of runTests(). The environment must have been examined.
TestRun testCards(const Machine& machine, const Settings& settings, const Task& task);
TestRun testEnvironment(const Environment& environment, const TestRun& cards, const Machine& machine,
                        const Settings& settings, const Task& task);

} // namespace gearcheck
