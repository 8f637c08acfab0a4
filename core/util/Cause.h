#pragma once

#include "core/util/Json.h"

#include <QString>

namespace gearcheck {

// The category of a problem, shared by findings and failures. The JSON names are a public contract.
enum class Cause {
    Unknown,
    NoGpu,
    GpuHidden,
    GpuTooOld,
    GpuTooNew,
    ArchUnsupported,
    OutOfMemory,
    DriverMissing,
    DriverBlocked,
    DriverTooOld,
    DriverMismatch,
    DriverFault,
    WrongResult,
    CudaLibraryMissing,
    CudnnMissing,
    CudnnMismatch,
    LibraryShadowed,
    DuplicateRuntime,
    VcRuntime,
    PtxasTooOld,
    CompilerToolsMissing,
    ToolkitMismatch,
    HostCompiler,
    CxxAbi,
    CpuBuild,
    PackageMismatch,
    NumpyIncompatible,
    BrokenBuild,
    PythonUnsupported,
    WrongInterpreter,
    WindowsUnsupported,
    SystemTooOld,
    WslUnavailable,
    WslDriver,
    LongPaths,
    DiskFull,
    Network,
    BadInput,
    HashMismatch,
    NotWritable,
    EnvBusy,
    CpuFallback,
    GpuBusy,
    Slowed,
    NotSetup,
    Harmless,
};

GEARCHECK_DECLARE_JSON(Cause)

QString causeName(Cause cause);

} // namespace gearcheck
