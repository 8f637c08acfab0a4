#pragma once

#include "core/loader/SearchPaths.h"
#include "core/machine/Environment.h"

namespace gearcheck {

// The file that each of NVIDIA's libraries would resolve to, by the system's rules and the framework's own.
// `paths` are those of the activated environment.
QList<LibraryUse> predictLibraries(const InstalledFramework& framework, const Environment& environment,
                                   const SearchPaths& paths);

// The ptxas that XLA would call. No value for frameworks without XLA.
std::optional<VersionedPath> predictPtxas(const InstalledFramework& framework, const Environment& environment,
                                          const SearchPaths& paths);

} // namespace gearcheck
