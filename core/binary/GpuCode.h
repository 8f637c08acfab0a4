#pragma once

#include "core/binary/GpuTarget.h"
#include "core/pep/Version.h"

namespace gearcheck {

// Kernels that were compiled together, and the GPU targets that they fully support.
struct KernelGroup {
    QList<GpuTarget> sass;
    QList<GpuTarget> ptx;
    Version ptxIsa; // a driver refuses PTX newer than itself; invalid: not known

    bool hasSassFor(int card) const;
    bool hasPtxFor(int card) const;
    QString text() const; // "sm_80 compute_90 (PTX 8.5)"
};

// The kernels of one library. It supports a GPU only if every kernel group does.
struct GpuCode {
    QString file;
    QList<GpuTarget> sass;
    QList<GpuTarget> ptx;
    Version ptxIsa;
    QList<KernelGroup> moreKernels; // outside its main section, as TensorFlow's generated ones are

    bool isEmpty() const { return sass.isEmpty() && ptx.isEmpty(); }
    QList<KernelGroup> groups() const; // the main one first
};

GEARCHECK_DECLARE_JSON(KernelGroup)
GEARCHECK_DECLARE_JSON(GpuCode)

} // namespace gearcheck
