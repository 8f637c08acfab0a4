#pragma once

#include "core/tools/Micromamba.h"

// Gearcheck's compilers: nvcc with CUDA's headers, a C++ compiler and ninja, from conda-forge. There is one folder for
// each CUDA release, which all environments share.
namespace gearcheck::toolchain {

// The packages for the first of these CUDA releases that the channel has; empty if it has none. With no releases, the
// packages of a C++ compiler alone. A toolchain that is here already is taken as it is.
QList<LockedPackage> resolve(const QList<Version>& cudas, const ResolvedSources& access, const Task& task,
                             const std::optional<micromamba::System>& system = {});

Version cudaOf(const QList<LockedPackage>& packages); // invalid if they have no nvcc
// Packages that did not come from the user's channel, such as a lock's, get a folder of their own.
QString folderFor(const QList<LockedPackage>& packages);
bool isSupplied(const QList<LockedPackage>& packages);

// Makes the folder if need be, and notes that the environment uses it.
void supply(const QList<LockedPackage>& packages, const QString& environment, const Downloader& downloader,
            const Task& task);

void forgetUser(const QString& environment); // once it is removed
// Clears the cache, and removes the toolchains that no environment uses. One that is merely missing may be on a drive
// that is not connected, and so still counts.
qint64 clearCacheAndUnused(); // returns the bytes freed

} // namespace gearcheck::toolchain
