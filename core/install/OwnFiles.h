#pragma once

#include "core/install/PipPins.h"
#include "core/install/Review.h"

namespace gearcheck {

// The files that Gearcheck writes after an install: lockfile, pins, import hook and marker. The first two cover all
// that Gearcheck has installed there and that is still in place, not this install alone. `fetched` has the actual
// hashes and sizes of the downloads.
FileEdits ownFilesAfter(const Review& review, const LockedFiles& fetched, const Environment& environment);

} // namespace gearcheck
