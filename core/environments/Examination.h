#pragma once

#include "core/loader/SearchPaths.h"
#include "core/machine/Environment.h"

namespace gearcheck {

class ScanCache;

// Adds the slower details: metadata, binary scans and predicted library loading. `extensionFiles` are libraries
// outside the environment that are loaded into its frameworks.
void examineEnvironment(Environment& environment, SearchPaths paths, const QStringList& extensionFiles = {});

// The kernels of one framework, read from its own libraries.
void readGpuCode(InstalledFramework& framework, const Environment& environment, ScanCache& cache);

} // namespace gearcheck
