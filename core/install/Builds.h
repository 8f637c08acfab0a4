#pragma once

#include "core/install/Review.h"
#include "core/transaction/Transaction.h"

namespace gearcheck {

// Builds the reviewed sources and direct lines against the environment's new packages, and adds them to the change.
void installBuilds(const Review& review, const QList<LockedPackage>& sources, const uv::Stager& stager,
                   Transaction& change, const Task& task);

} // namespace gearcheck
