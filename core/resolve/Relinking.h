#pragma once

#include "core/lockfile/Lockfile.h"
#include "core/sources/Sources.h"

namespace gearcheck {

// Points a lockfile's URLs at the user's own sources. It applies to files from outside the user's mirror, and to
// signed URLs, since a lockfile stores no signature. The lockfile's hashes still decide whether a file is accepted.
// Returns the hosts that are still needed although the user has a mirror.
QStringList relink(LockedFiles& packages, const ResolvedSources& access, const Task& task);

} // namespace gearcheck
