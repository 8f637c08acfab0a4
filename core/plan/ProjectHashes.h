#pragma once

#include "core/plan/Plan.h"
#include "core/project/Project.h"

namespace gearcheck {

// Fills in the plan's hashes from the lines that are installed as written, and says of the others that theirs no longer
// apply. The plan has a fate for each line. Throws a Failure if two lines allow no file in common.
void settleHashes(Plan& plan, const Project& project, const Catalog& catalog);

} // namespace gearcheck
