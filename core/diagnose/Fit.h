#pragma once

#include "core/catalog/Catalog.h"
#include "core/machine/Machine.h"

namespace gearcheck {

// The facts that decide whether a CUDA build runs, taken from the catalog or from the installed files.
struct CudaBuildInfo {
    GpuCode code;
    Version cuda;              // the CUDA version that it was compiled with
    Version libraries;         // the CUDA version of the cuBLAS beside it, which may be newer
    Version cudnn;             // invalid if it uses none, or that is not known
    QList<Fault> faults;       // known faults that affect only some GPUs
    bool usesLibraries = true; // false: its own kernels alone decide
};

// Whether a CUDA build runs on a GPU, and if not, why.
struct Fit {
    enum class Kind { Runs, RunsThroughPtx, GpuTooOld, GpuTooNew, DriverTooOld, Faulty, Unknown };

    Kind kind = Kind::Unknown;
    Version driverNeeded;
    bool cudnnIsTheLimit = false; // the build's own code would run
    bool compilesSome = false;    // the driver must compile a secondary kernel group from PTX
    std::optional<Fault> fault;   // the catalog's known fault, if that is the reason

    bool runs() const { return kind == Kind::Runs || kind == Kind::RunsThroughPtx; }
};

// Whether this CUDA build runs on this GPU with the machine's driver. The rules and the planner both use this.
// If the driver is not known, it assumes the newest one that supports the GPU.
Fit fitOf(const CudaBuildInfo& stack, const Gpu& gpu, const Machine& machine, const Catalog& catalog);

// Like fitOf(), when all that is known of a build is its CUDA major version.
Fit fitOfCudaMajor(int major, const Gpu& gpu, const Machine& machine, const Catalog& catalog);

CudaBuildInfo buildInfoOf(const QString& framework, const Version& version, const Build& build, Os os,
                          const Catalog& catalog);
// Uses the installed files, and the catalog for what they do not show.
CudaBuildInfo buildInfoOf(const InstalledFramework& installed, Os os, const Catalog& catalog);
CudaBuildInfo buildInfoOf(const Extension& file, const Catalog& catalog);

// The catalog's entry for what is installed, if it has one.
const Build* buildOf(const InstalledFramework& installed, Os os, const Catalog& catalog);

} // namespace gearcheck
