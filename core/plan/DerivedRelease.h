#pragma once

#include "core/plan/Wish.h"

namespace gearcheck {

// Adds to the wish's framework the release that is asked for or installed, if the catalog lacks it: another patch of a
// release that it has, or one that came out after it.
void deriveRelease(Wish& wish, const Request& request, const Catalog& catalog);

// Lets its newest release stand beside a torchvision or the like that came out after the catalog. The installer judges
// that.
void admitNewerCompanions(Wish& wish, const QList<Requirement>& others);

} // namespace gearcheck
