#pragma once

#include "core/plan/Plan.h"
#include "core/project/Project.h"

namespace gearcheck {

// Fills in the plan's hashes from the lines that are installed as written, and notes that other lines' hashes no longer
// apply. The plan must have a decision for each line. Throws a Failure if two lines allow no file in common.
void applyProjectHashes(Plan& plan, const Project& project, const Catalog& catalog);

} // namespace gearcheck
