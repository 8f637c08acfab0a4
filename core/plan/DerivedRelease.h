#pragma once

#include "core/plan/ParsedRequest.h"

namespace gearcheck {

// Adds to the requested framework the release that is asked for or installed, if the catalog lacks it: another patch of
// a release that it has, or one that came out after it.
void deriveRelease(RequestedPackage& requested, const PlanRequest& request, const Catalog& catalog);

// The extra with only the runs of releases that the request admits. A run that holds the pinned or resolved release is
// named after it, and such a release that came out after the catalog gets a run of its own.
Extra admittedReleases(const Extra& extra, const Requirement& wanted, const PlanRequest& request);

// Allows the framework's newest release with a companion, such as torchvision, that is newer than the catalog.
// The installer checks whether they fit.
void admitNewerCompanions(RequestedPackage& requested, const QList<Requirement>& others);

} // namespace gearcheck
