#pragma once

#include "core/loader/SearchPaths.h"
#include "core/machine/Environment.h"

#include <QDeadlineTimer>

namespace gearcheck {

class ScanCache;

// Fills in each framework's extensions and the environment's other GPU files, with their needs and what is missing.
// `otherFiles` lie outside the environment.
void findExtensions(Environment& environment, const SearchPaths& paths, const QStringList& otherFiles, ScanCache& cache,
                    const QDeadlineTimer& deadline = QDeadlineTimer::Forever);

// A package may ship variants of a library, such as addon_torch28-cuda.so, and load the one that fits.
// This gives all variants the same name.
QString familyOf(const Extension& extension);

} // namespace gearcheck
