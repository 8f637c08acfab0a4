#include "core/diagnose/Fit.h"

#include "core/util/Lists.h"

#include <algorithm>

namespace gearcheck {
namespace {

bool driverReaches(const Version& needed, const Version& cudaNeeded, const Machine& machine, const Catalog& catalog)
{
    const Driver& driver = machine.driver;
    // NVIDIA's forward-compatibility package lets a data-centre GPU run a newer CUDA than its driver would.
    const bool forward =
        driver.state == DriverState::Working && driver.cuda > catalog.newestCudaOf(driver.version, machine.os);
    if (forward && driver.cuda >= cudaNeeded)
        return true;
    if (driver.version.isValid() && needed.isValid()) {
        // A bare driver branch such as 580 stands for its newest release.
        return driver.version.release().size() == 1 ? driver.version.part(0) >= needed.part(0)
                                                    : driver.version >= needed;
    }
    return !driver.cuda.isValid() || driver.cuda >= cudaNeeded;
}

// From CUDA 11 on, machine code runs on any driver for the same CUDA major version.
Version cudaToRun(const Version& cuda)
{
    return cuda.part(0) >= 11 ? Version(QString::number(cuda.part(0))) : cuda;
}

// PTX covers the framework's own kernels, not the cuBLAS and cuDNN beside it.
bool librariesKnowGeneration(const CudaBuildInfo& stack, int capability, const Catalog& catalog)
{
    const CudaToolkit* toolkit = catalog.toolkit(std::max(stack.cuda, stack.libraries));
    const int ofCudnn = catalog.cudnnRange(stack.cudnn).highestCapability;
    return (!toolkit || capability / 10 <= toolkit->highestCapability / 10) &&
           (ofCudnn == 0 || capability / 10 <= ofCudnn / 10);
}

// Every kernel group must run, from machine code or else from PTX. `ptxCuda` gets the CUDA of the newest PTX needed.
Fit fitOfCode(const CudaBuildInfo& stack, int capability, const Catalog& catalog, Version& ptxCuda)
{
    const bool ptxHelps = !stack.usesLibraries || librariesKnowGeneration(stack, capability, catalog);
    const QList<KernelGroup> groups = stack.code.groups();
    Fit fit{groups.first().hasSassFor(capability) ? Fit::Kind::Runs : Fit::Kind::RunsThroughPtx};
    for (const KernelGroup& group : groups) {
        if (group.hasSassFor(capability))
            continue;
        if (!ptxHelps || !group.hasPtxFor(capability)) {
            const bool allNewer = std::ranges::all_of(group.sass + group.ptx,
                                                      [&](GpuTarget code) { return code.capability > capability; });
            return {allNewer ? Fit::Kind::GpuTooOld : Fit::Kind::GpuTooNew};
        }
        const Version ofIsa = catalog.cudaOfPtx(group.ptxIsa);
        ptxCuda = std::max(ptxCuda, ofIsa.isValid() ? ofIsa : stack.cuda);
        fit.compilesSome = fit.kind == Fit::Kind::Runs;
    }
    return fit;
}

} // namespace

Fit fitOf(const CudaBuildInfo& stack, const Gpu& gpu, const Machine& machine, const Catalog& catalog)
{
    const int capability = gpu.capability;
    const CudaToolkit* toolkit = catalog.toolkit(stack.cuda);
    if (toolkit && capability > 0 && capability < toolkit->lowestCapability)
        return {Fit::Kind::GpuTooOld};
    const Fault* fault = findIf(stack.faults, [&](const Fault& one) { return one.affectsGpu(capability); });
    if (fault)
        return {.kind = fault->upToCapability == 0 ? Fit::Kind::GpuTooNew : Fit::Kind::Faulty, .fault = *fault};
    Version needed = catalog.driverToRun(stack.cuda, machine.os);
    // Even if the GPU or the build's architectures are unknown, the driver must support the build's CUDA.
    if (capability == 0 || stack.code.isEmpty()) {
        const bool reached = !stack.cuda.isValid() || driverReaches(needed, cudaToRun(stack.cuda), machine, catalog);
        return reached ? Fit() : Fit{Fit::Kind::DriverTooOld, needed};
    }

    Version ptxCuda;
    Fit fit = fitOfCode(stack, capability, catalog, ptxCuda);
    if (!fit.runs())
        return fit;
    if (capability < catalog.cudnnRange(stack.cudnn).lowestCapability)
        return {Fit::Kind::GpuTooOld, {}, true};

    needed = std::max(needed, catalog.driverToCompilePtx(ptxCuda, machine.os));
    // A driver older than the GPU's generation cannot run it, whatever the build would accept.
    const CudaToolkit* firstToKnow =
        findIf(catalog.toolkits, [&](const CudaToolkit& one) { return one.highestCapability / 10 >= capability / 10; });
    if (const Version ofCard = firstToKnow ? catalog.driverToCompilePtx(firstToKnow->version, machine.os) : Version();
        needed.isValid() && ofCard.part(0) > needed.part(0))
        needed = Version(QString::number(ofCard.part(0)));
    // No driver update can help a GPU whose last driver branch is below the one needed.
    if (const Version last = catalog.lastDriverBranch(capability); last.isValid() && needed.part(0) > last.part(0))
        return {Fit::Kind::GpuTooOld};
    fit.driverNeeded = needed;
    if (!driverReaches(needed, std::max(cudaToRun(stack.cuda), ptxCuda), machine, catalog))
        fit.kind = Fit::Kind::DriverTooOld;
    return fit;
}

Fit fitOfCudaMajor(int major, const Gpu& gpu, const Machine& machine, const Catalog& catalog)
{
    const CudaToolkit* last = catalog.toolkit(Version(QString("%1.99").arg(major)));
    if (last && last != &catalog.toolkits.last() && gpu.capability / 10 > last->highestCapability / 10)
        return {Fit::Kind::GpuTooNew};
    const GpuCode code{.sass = {GpuTarget{gpu.capability}}};
    return fitOf({.code = code, .cuda = Version(QString::number(major)), .usesLibraries = false}, gpu, machine,
                 catalog);
}

CudaBuildInfo buildInfoOf(const QString& framework, const Version& version, const Build& build, Os os,
                          const Catalog& catalog)
{
    const BuildTarget* target = build.targetFor(os);
    return target ? CudaBuildInfo{target->code, build.cuda, build.cuda, build.cudnn,
                                  catalog.cardFaults(framework, version, os)}
                  : CudaBuildInfo();
}

CudaBuildInfo buildInfoOf(const Extension& file, const Catalog& catalog)
{
    // The PTX version shows which toolkit built the file, and so which runtime is linked in.
    const Version cuda = file.cuda.isValid() ? file.cuda : cudaToRun(catalog.cudaOfPtx(file.code.ptxIsa));
    return {.code = file.code, .cuda = cuda, .usesLibraries = false};
}

CudaBuildInfo buildInfoOf(const InstalledFramework& installed, Os os, const Catalog& catalog)
{
    const Build* build = buildOf(installed, os, catalog);
    CudaBuildInfo stack = build ? buildInfoOf(installed.name, installed.version, *build, os, catalog)
                                : CudaBuildInfo{.cuda = installed.cuda,
                                                .faults = catalog.cardFaults(installed.name, installed.version, os)};
    if (!installed.code.isEmpty()) {
        const QList<KernelGroup> listed = std::exchange(stack.code, installed.code).moreKernels;
        if (stack.code.moreKernels.isEmpty())
            stack.code.moreKernels = listed;
    }
    // cuBLAS is numbered like its toolkit, or a little ahead.
    if (const LibraryUse* cublas = installed.use("cublas"); cublas && cublas->winner.version.part(0) >= 12)
        stack.libraries = cublas->winner.version.majorMinor();
    if (const LibraryUse* cudnn = installed.use("cudnn"); cudnn && cudnn->winner.version.isValid())
        stack.cudnn = cudnn->winner.version;
    return stack;
}

const Build* buildOf(const InstalledFramework& installed, Os os, const Catalog& catalog)
{
    // conda's builds target other architectures than the wheels of the same version.
    return installed.fromConda ? nullptr : catalog.build(installed.name, installed.version, installed.cuda, os);
}

} // namespace gearcheck
