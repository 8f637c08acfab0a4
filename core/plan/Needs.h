#pragma once

#include "core/catalog/Catalog.h"
#include "core/pep/Range.h"

namespace gearcheck {

// The constraints that one member of a set puts on the others.
struct Needs {
    QList<int> cudaMajors; // empty: any
    PythonRange python;
    std::map<QString, Range> shares; // allowed versions of shared libraries, including "torch"
    bool unknownCudnn = false;       // it brings a cuDNN that nothing else is known to work with

    std::optional<Needs> with(const Needs& other) const; // no value if the two cannot share an environment
    QString clashWith(const Needs& other) const;         // what they conflict on: "CUDA", "Python", "nccl"; or empty
};

QString titleOfShare(const QString& share); // "cuDNN" for what clashWith() calls "cudnn"

} // namespace gearcheck
