#pragma once

#include "core/install/Lock.h"
#include "core/install/Sources.h"

namespace gearcheck {

// Points a lock's files at the user's own sources: those that it has from elsewhere than the user's mirror, and those
// whose link was signed, since a lock keeps no signature. The lock's hashes still decide whether a file is taken.
// Returns the hosts that are needed all the same, although the user has a mirror.
QStringList relink(LockedFiles& packages, const Access& access, const Task& task);

} // namespace gearcheck
