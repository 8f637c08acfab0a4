#pragma once

#include "core/machine/Machine.h"
#include "core/smoke/TestRun.h"

#include <chrono>

namespace gearcheck {

struct Task;

struct FrameworkTrial {
    QString name;
    QString title;
    std::optional<Gpu> gpu; // none: the processor
    bool steady = true;
    bool compilesFirst = false; // the driver must compile its PTX for this card, which can take many minutes
    std::chrono::seconds timeLimit{};
    bool busy = false; // another program is computing on the card, and must be left its memory
};

// Whether a failure of testFramework() names no cause, but only the step at which it came.
bool isUnexplained(const Finding& failure);

// Runs the framework's checks in the environment's own Python: activated, and if that passes, by its bare path. They
// get nothing that a user's script would not have. If they fail, they run once more with the framework's usual help.
TestRun testFramework(const Environment& environment, const FrameworkTrial& trial, const Task& task);

} // namespace gearcheck
