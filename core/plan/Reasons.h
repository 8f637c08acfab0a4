#pragma once

#include "core/plan/SetSearch.h"

namespace gearcheck {

// Explains the chosen set: that it runs, why newer releases were skipped, and what a driver update would unlock.
// `choices` are the candidates of each member.
void addReasons(Plan& plan, const MatchedSet& set, const QList<QList<Candidate>>& choices,
                const PlanningContext& context);

// Why none of a member's candidates can be chosen, and the smallest change that would help.
Finding explainNoCandidate(const RequestedPackage& requested, const QList<Candidate>& candidates,
                           const PlanningContext& context);

} // namespace gearcheck
