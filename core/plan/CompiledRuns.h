#pragma once

#include "core/catalog/CompiledCatalog.h"
#include "core/plan/Plan.h"

namespace gearcheck {

// The sources whose wheels the request may use, or would if the user allowed their builder.
QList<WheelSource> wheelSourcesFor(const CompiledPackage& package, const Requirement& wanted,
                                   const PlanRequest& request);
bool isAllowed(const WheelSource& source, const PlanRequest& request);

// The ways to get a compiled package, as runs for the planner to choose among: each known wheel, then the source builds
// from the best to the worst.
Extra asRuns(const CompiledPackage& package, const Requirement& wanted, const PlanRequest& request);

} // namespace gearcheck
