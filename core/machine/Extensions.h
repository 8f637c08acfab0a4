#pragma once

#include "core/machine/Environment.h"
#include "core/machine/SearchPaths.h"

namespace gearcheck {

class ScanCache;

// Fills in each framework's extensions and the environment's other GPU files, with what they need and will not find.
// `otherFiles` lie outside the environment.
void findExtensions(Environment& environment, const SearchPaths& paths, const QStringList& otherFiles,
                    ScanCache& cache);

// A package may hold a library for each release of something, as addon_torch28-cuda.so, and load the one that fits.
// Those have the same family.
QString familyOf(const Extension& extension);

} // namespace gearcheck
