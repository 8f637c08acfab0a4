#pragma once

#include "core/install/PipPins.h"
#include "core/install/Review.h"

namespace gearcheck {

// The lock, pins, wiring and mark that an install leaves. The first two describe all that Gearcheck has installed there
// and that is still in place, not this install alone. `fetched` has the hashes and sizes that the files turned out to
// have.
FileEdits ownFilesAfter(const Review& review, const LockedFiles& fetched, const Environment& environment);

} // namespace gearcheck
