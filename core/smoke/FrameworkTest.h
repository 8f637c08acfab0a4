#pragma once

#include "core/machine/Machine.h"
#include "core/smoke/TestRun.h"

#include <chrono>

namespace gearcheck {

struct Task;

struct FrameworkTestOptions {
    QString name;
    QString title;
    std::optional<Gpu> gpu; // none: test on the CPU
    bool steady = true;
    bool compilesFirst = false; // the driver must JIT-compile the PTX for this GPU, which can take many minutes
    std::chrono::seconds timeLimit{};
    bool busy = false; // another program is using the GPU, so the test must leave it memory
};

// Whether a failure of testFramework() names no cause, but only the step at which it came.
bool isUnexplained(const Finding& failure);

// Runs the framework's checks in the environment's Python: activated, then, if that passes, without activation. They
// get nothing that a user's script would not have. If they fail, they run again with the framework's usual workaround.
TestRun testFramework(const Environment& environment, const FrameworkTestOptions& options, const Task& task);

} // namespace gearcheck
