#pragma once

#include "core/util/Task.h"

#include <QMap>
#include <QStringList>

#include <chrono>

namespace gearcheck {

// How long a probe waits for a folder, and for all the files of one item, before it says "could not tell".
struct ProbeTimeouts {
    std::chrono::milliseconds folder = std::chrono::seconds(3);
    std::chrono::milliseconds item = std::chrono::seconds(20);
};

// Where a program started from this one would look for programs and libraries.
struct SearchPaths {
    bool windows = false;
    QStringList programs;  // PATH
    QStringList libraries; // LD_LIBRARY_PATH
    QStringList preloaded; // LD_PRELOAD
    QMap<QString, QStringList> cache;
    QStringList system;
    QString cudaPath;   // CUDA_PATH, or else CUDA_HOME
    QString cudaRoot;   // CUDA_ROOT, which JAX reads
    QStringList silent; // folders that timed out, and are left out above

    static SearchPaths ofThisProcess(const ProbeTimeouts& patience, const Task& task);
};

// The path of the first program with this name in the folders; empty if there is none.
QString findProgram(const QString& name, const QStringList& folders);

} // namespace gearcheck
