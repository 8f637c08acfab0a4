#pragma once

#include "core/plan/SetSearch.h"

namespace gearcheck {

// The ranges within which the resolver may choose each member of the set. `choices` are the members' candidates.
OpenSet openSetOf(const Plan& plan, const MatchedSet& set, const QList<QList<Candidate>>& choices,
                  const PlanningContext& context);

} // namespace gearcheck
