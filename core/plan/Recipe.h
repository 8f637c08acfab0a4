#pragma once

#include "core/plan/SetSearch.h"

namespace gearcheck {

// Writes a chosen set into the plan as installer input: Python, requirements, conda specs and pins.
void addRecipe(Plan& plan, const MatchedSet& set, const PlanningContext& context);

// The start of the requirement that installs it, such as "jax[cuda13]".
QString nameWithExtras(const Candidate& chosen, Os os);

} // namespace gearcheck
