#pragma once

#include "core/machine/Machine.h"
#include "core/plan/Plan.h"

namespace gearcheck {

// Offline and pure. A request that nothing can meet gives route None with the reason as a finding;
// a malformed one throws a Failure.
Plan makePlan(const PlanRequest& asked, const Machine& machine, const Catalog& catalog);

} // namespace gearcheck
