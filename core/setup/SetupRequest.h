#pragma once

#include "core/plan/Planner.h"
#include "core/project/Project.h"
#include "core/resolve/Target.h"

namespace gearcheck {

// What the user asks for: all that a plan is made from, apart from the machine.
struct SetupRequest {
    PlanRequest packages;
    std::optional<Project> project;
    bool trustsProject = false; // its package sources and source builds may be used
    QStringList kept;           // requirements that keep conda's packages unchanged, if an equally good set allows
};

Plan planSetup(const SetupRequest& request, const Machine& machine);

// Adapts a request to an existing environment: its Python, and its frameworks and companions, which must fit the set.
SetupRequest requestForTarget(SetupRequest request, const Target& target);

} // namespace gearcheck
