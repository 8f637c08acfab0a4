#pragma once

#include "core/machine/Machine.h"
#include "core/plan/Plan.h"
#include "core/project/Project.h"

namespace gearcheck {

// The set for a project, with the fate of each of its lines. Where its pins cannot run here, the plan says so and
// takes the nearest releases that do. `consent` admits the package sources and source builds that the project names.
// Throws a Failure if its hashes contradict each other.
Plan planProject(const Project& project, const Request& request, bool consent, const Machine& machine,
                 const Catalog& catalog);

} // namespace gearcheck
