#pragma once

#include "core/machine/Environment.h"

#include <QDeadlineTimer>

namespace gearcheck {

class ScanCache;

// A compiled file that links to a framework, holds GPU code or needs one of NVIDIA's libraries.
struct ScannedFile {
    Extension extension;
    QString framework; // the framework that it links to; empty if none
    QStringList needs; // the NVIDIA and framework libraries that it needs
    QStringList runPath;
};

struct ScannedPackage {
    QStringList libraries; // all of its compiled files
    QList<ScannedFile> files;
};

// The packages with such files, except the frameworks and CUDA itself. Each of `otherFiles` counts as a package.
// Packages not reached by the deadline go into the environment's `unscanned`.
QList<ScannedPackage> scanPackages(Environment& environment, const QStringList& otherFiles, ScanCache& cache,
                                   const QDeadlineTimer& deadline = QDeadlineTimer::Forever);

} // namespace gearcheck
