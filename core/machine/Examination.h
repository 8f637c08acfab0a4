#pragma once

#include "core/machine/Environment.h"
#include "core/machine/SearchPaths.h"

namespace gearcheck {

class ScanCache;

// Adds what takes more than a listing: metadata, binaries and the loader's choices. `extensionFiles` are libraries
// outside the environment that are loaded into its frameworks.
void examineEnvironment(Environment& environment, SearchPaths paths, const QStringList& extensionFiles = {});

// The kernels of one framework, read from its own libraries.
void readGpuCode(InstalledFramework& framework, const Environment& environment, ScanCache& cache);

} // namespace gearcheck
