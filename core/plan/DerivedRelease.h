#pragma once

#include "core/plan/ParsedRequest.h"

namespace gearcheck {

// Adds to the requested framework the release that is asked for or installed, if the catalog lacks it: another patch of
// a release that it has, or one that came out after it.
void deriveRelease(RequestedPackage& requested, const PlanRequest& request, const Catalog& catalog);

// Allows the framework's newest release with a companion, such as torchvision, that is newer than the catalog.
// The installer checks whether they fit.
void admitNewerCompanions(RequestedPackage& requested, const QList<Requirement>& others);

} // namespace gearcheck
