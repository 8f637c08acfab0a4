#pragma once

#include "core/plan/Plan.h"
#include "core/util/Task.h"

namespace gearcheck {

struct MissingBuild {
    PlannedFramework framework;
    bool wholeIndex = false; // the flavour's index lacks the package entirely, or refuses to say
};

// The build of the plan that the index lacks for this system and Python, if that is why resolving has failed.
std::optional<MissingBuild> missingBuildIn(const Failure& failure, const Plan& plan);

} // namespace gearcheck
