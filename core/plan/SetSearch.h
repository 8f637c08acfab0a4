#pragma once

#include "core/plan/Candidates.h"

namespace gearcheck {

// One candidate for each requested package, all compatible with each other.
struct MatchedSet {
    QList<Candidate> members;
    Needs needs;
    int cost = 0;
};

// Picks one candidate from each list, such that all can share an environment and the total cost is lowest.
std::optional<MatchedSet> cheapestSet(const QList<QList<Candidate>>& choices, const PlanningContext& context);

} // namespace gearcheck
