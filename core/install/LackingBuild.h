#pragma once

#include "core/base/Task.h"
#include "core/plan/Plan.h"

namespace gearcheck {

struct LackingBuild {
    PlannedFramework framework;
    bool wholeIndex = false; // its flavour's index has no such package at all, or refuses to say
};

// The build of the plan that the index lacks for this system and Python, if that is why resolving has failed.
std::optional<LackingBuild> lackingBuildIn(const Failure& failure, const Plan& plan);

} // namespace gearcheck
