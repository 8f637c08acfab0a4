#pragma once

#include "core/loader/SearchPaths.h"
#include "core/machine/Environment.h"

// Compilers are identified from their files and never run, since one on PATH may belong to an environment.
namespace gearcheck {

// GCC and Clang on the path, and every MSVC toolset.
QList<VersionedPath> findHostCompilers(const SearchPaths& paths);

// The nvcc that a build of an extension would call: CUDA_HOME's or CUDA_PATH's, or else the first on the path.
CudaCompiler findCudaCompiler(const SearchPaths& paths);

// The folder of the toolchain that Gearcheck has set the environment up with; empty if there is none.
QString suppliedToolchainOf(const Environment& environment);
// What a build in the environment gets: that toolchain, or else what the paths lead to.
CudaCompiler findCudaCompiler(const Environment& environment, SearchPaths paths);

} // namespace gearcheck
