#include "core/util/Cause.h"

#include "core/util/JsonIo.h"

namespace gearcheck {

GEARCHECK_DEFINE_JSON_ENUM(
    Cause, {Cause::Unknown, "unknown"}, {Cause::NoGpu, "no-gpu"}, {Cause::GpuHidden, "gpu-hidden"},
    {Cause::GpuTooOld, "gpu-too-old"}, {Cause::GpuTooNew, "gpu-too-new"}, {Cause::ArchUnsupported, "arch-unsupported"},
    {Cause::OutOfMemory, "out-of-memory"}, {Cause::DriverMissing, "driver-missing"},
    {Cause::DriverBlocked, "driver-blocked"}, {Cause::DriverTooOld, "driver-too-old"},
    {Cause::DriverMismatch, "driver-mismatch"}, {Cause::DriverFault, "driver-fault"},
    {Cause::WrongResult, "wrong-result"}, {Cause::CudaLibraryMissing, "cuda-library-missing"},
    {Cause::CudnnMissing, "cudnn-missing"}, {Cause::CudnnMismatch, "cudnn-mismatch"},
    {Cause::LibraryShadowed, "library-shadowed"}, {Cause::DuplicateRuntime, "duplicate-runtime"},
    {Cause::VcRuntime, "vc-runtime"}, {Cause::PtxasTooOld, "ptxas-too-old"},
    {Cause::CompilerToolsMissing, "compiler-tools-missing"}, {Cause::ToolkitMismatch, "toolkit-mismatch"},
    {Cause::HostCompiler, "host-compiler"}, {Cause::CxxAbi, "cxx-abi"}, {Cause::CpuBuild, "cpu-build"},
    {Cause::PackageMismatch, "package-mismatch"}, {Cause::NumpyIncompatible, "numpy-incompatible"},
    {Cause::BrokenBuild, "broken-build"}, {Cause::PythonUnsupported, "python-unsupported"},
    {Cause::WrongInterpreter, "wrong-interpreter"}, {Cause::WindowsUnsupported, "windows-unsupported"},
    {Cause::SystemTooOld, "system-too-old"}, {Cause::WslUnavailable, "wsl-unavailable"},
    {Cause::WslDriver, "wsl-driver"}, {Cause::LongPaths, "long-paths"}, {Cause::DiskFull, "disk-full"},
    {Cause::Network, "network"}, {Cause::BadInput, "bad-input"}, {Cause::HashMismatch, "hash-mismatch"},
    {Cause::NotWritable, "not-writable"}, {Cause::EnvBusy, "env-busy"}, {Cause::CpuFallback, "cpu-fallback"},
    {Cause::GpuBusy, "gpu-busy"}, {Cause::Slowed, "slowed"}, {Cause::NotSetup, "not-setup"},
    {Cause::Harmless, "harmless"})

QString causeName(Cause cause)
{
    return Json(cause).get<QString>();
}

} // namespace gearcheck
