#pragma once

#include "core/plan/SetSearch.h"

// Explains a request whose members each run by themselves, but not together.
namespace gearcheck {

// Names the two members that conflict, and on what. If it takes more than two, it names all.
Finding nameConflict(const QList<QList<Candidate>>& choices, const PlanningContext& context);

// A newer driver or WSL2, where the same request has a set with it.
Findings changesThatEndConflict(const PlanningContext& context);

} // namespace gearcheck
