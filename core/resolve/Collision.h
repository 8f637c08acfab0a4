#pragma once

#include "core/plan/Plan.h"

namespace gearcheck {

// Whether the resolver's own words name this package.
bool mentions(const Failure& failure, const QString& package);

// If the resolver found no set, says which of the plan's needs collide and what would work instead.
void explainCollision(Failure& failure, const Plan& plan);

} // namespace gearcheck
