#pragma once

#include "core/machine/Environment.h"

// Finds NVIDIA's libraries and tools and reads their versions. None of them is ever run.
namespace gearcheck {

QStringList wheelLibraryFolders(const Environment& environment); // under site-packages/nvidia
QStringList condaLibraryFolders(const Environment& environment);
QStringList toolkitLibraryFolders(const QString& root);

VersionedPath cudaLibraryAt(const QString& path, const Environment& environment = {});
QList<VersionedPath> cudnnsIn(const QStringList& folders, const Environment& environment = {});
VersionedPath cudaToolAt(const QString& path); // nvcc or ptxas
// The real tool behind symlinks and a wrapper script. Empty if the script does not show which it runs.
QString realCudaTool(const QString& path);

} // namespace gearcheck
