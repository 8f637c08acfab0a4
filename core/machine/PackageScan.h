#pragma once

#include "core/machine/Environment.h"

namespace gearcheck {

class ScanCache;

// A compiled file that links to a framework, holds GPU code or needs one of NVIDIA's libraries.
struct ScannedFile {
    Extension extension;
    QString framework; // that it links to; empty if none
    QStringList needs; // the libraries of NVIDIA and of the framework
    QStringList runPath;
};

struct ScannedPackage {
    QStringList libraries; // all of its compiled files
    QList<ScannedFile> files;
};

// The packages that have such files, apart from the frameworks and CUDA itself. Each of `otherFiles` counts as one.
// Those that there is no time for go into the environment's `unscanned`.
QList<ScannedPackage> scanPackages(Environment& environment, const QStringList& otherFiles, ScanCache& cache);

} // namespace gearcheck
