#pragma once

#include "core/catalog/Catalog.h"
#include "core/machine/Machine.h"

namespace gearcheck {

// What decides whether a CUDA build runs, whether the catalog describes it or its own files do.
struct Stack {
    GpuCode code;
    Version cuda;              // that it was compiled with
    Version libraries;         // the CUDA version of the cuBLAS beside it, which may be newer
    Version cudnn;             // invalid if it uses none, or that is not known
    QList<Fault> faults;       // that strike on some cards only
    bool usesLibraries = true; // false: its own kernels alone decide
};

struct Fit {
    enum class Kind { Runs, RunsThroughPtx, GpuTooOld, GpuTooNew, DriverTooOld, Faulty, Unknown };

    Kind kind = Kind::Unknown;
    Version driverNeeded;
    bool cudnnIsTheLimit = false; // the build's own code would run
    bool compilesSome = false;    // the driver compiles a lesser group of its kernels
    std::optional<Fault> fault;   // the catalog's, where that decides

    bool runs() const { return kind == Kind::Runs || kind == Kind::RunsThroughPtx; }
};

// Does this CUDA build run on this card with the machine's driver? Rules and planner both ask here.
// Where the driver is not known, it assumes the newest one that the card can have.
Fit fitOf(const Stack& stack, const Gpu& gpu, const Machine& machine, const Catalog& catalog);

Stack stackOf(const QString& framework, const Version& version, const Build& build, Os os, const Catalog& catalog);
// From its own files, and from the catalog where those do not tell.
Stack stackOf(const InstalledFramework& installed, Os os, const Catalog& catalog);
Stack stackOf(const Extension& file, const Catalog& catalog);

// The catalog's entry for what is installed, if it has one.
const Build* buildOf(const InstalledFramework& installed, Os os, const Catalog& catalog);

} // namespace gearcheck
