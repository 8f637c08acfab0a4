#pragma once

#include "core/lockfile/Lockfile.h"

// Compares a resolved list with a plan, and carries the resolver's choices over into a plan.
namespace gearcheck {

// The plan with its open set in place of its pins. Only the ordinary index has every release of a framework, so that
// is where the packages choose among them. The build there may be the wrong one, so its own needs are left out.
Plan withRanges(Plan plan);

// For PlanRequest::resolved.
std::map<QString, Version> versionsChosenIn(const Lockfile& list, const Plan& plan);

// Takes over the companions' patch releases from the list, and says which package chose the framework's release.
void followChoice(Plan& plan, const QList<LockedPackage>& wheels);

bool meetsRequirements(const Lockfile& list, const QStringList& requirements);
// Whether the list, resolved for another plan, also is one for this plan.
bool isResolutionOf(const Plan& plan, const Lockfile& list);

} // namespace gearcheck
