#pragma once

#include "core/machine/Environment.h"

// NVIDIA's files: where installers put them, and which version one is. None of them is ever run.
namespace gearcheck {

QStringList wheelLibraryFolders(const Environment& environment); // under site-packages/nvidia
QStringList condaLibraryFolders(const Environment& environment);
QStringList toolkitLibraryFolders(const QString& root);

Copy cudaLibraryAt(const QString& path, const Environment& environment = {});
QList<Copy> cudnnsIn(const QStringList& folders, const Environment& environment = {});
Copy cudaToolAt(const QString& path); // nvcc or ptxas
// The program that runs for it, behind links and a wrapper script. Empty if a script does not show which.
QString realCudaTool(const QString& path);

} // namespace gearcheck
