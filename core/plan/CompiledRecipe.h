#pragma once

#include "core/plan/SetSearch.h"

namespace gearcheck {

// Adds the set's compiled packages and its toolchain to a plan that has its frameworks and CUDA.
void addCompiledPackages(Plan& plan, const MatchedSet& set, const PlanningContext& context);

} // namespace gearcheck
