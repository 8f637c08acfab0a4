#pragma once

#include "core/findings/Finding.h"
#include "core/machine/Environment.h"

// Microsoft's C++ compiler, which nvcc needs on Windows and which only an administrator can install.
namespace gearcheck {

int newestMsvcFor(const Version& cuda); // as _MSC_VER; 0: any

// Empty if one of the compilers is a toolset that this nvcc accepts. With no CUDA, any recent toolset will do.
Findings msvcFindings(const QList<VersionedPath>& compilers, const Version& cuda);

// The arguments with which winget installs such a toolset.
QStringList buildToolsArguments(const Version& cuda);

} // namespace gearcheck
