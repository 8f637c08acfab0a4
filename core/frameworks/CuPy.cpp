#include "core/frameworks/FrameworkSupport.h"
#include "core/frameworks/Frameworks.h"
#include "core/frameworks/ImportSimulation.h"
#include "core/loader/CudaFiles.h"
#include "core/platform/Files.h"

namespace gearcheck {
namespace {

void identifyCuPy(InstalledFramework& cupy, const QString& folder, const Environment&)
{
    const QString inName = captureIn(cupy.distribution, R"(-cuda(\d+))");
    cupy.cuda = parseCudaVersion(
        inName.isEmpty() ? captureIn(peekText(folder + "/.data/_wheel.json"), R"re("cuda":\s*"(\d+(\.\d+)?))re")
                         : inName);
}

void importCuPy(ImportSimulation& process)
{
    QStringList first = condaLibraryFolders(process.environment);
    const QStringList toolkit = toolkitLibraryFolders(process.paths.cudaPath);
    const bool usesPathfinder = process.framework.version >= Version("14");
    if (usesPathfinder) {
        process.loader.searchAlso(process.wheelFolders + first, toolkit);
    } else if (process.paths.windows) {
        const QString nvcc = findProgram("nvcc", process.paths.programs);
        first += toolkit.isEmpty() && !nvcc.isEmpty() ? QStringList{QFileInfo(nvcc).path()} : toolkit;
        process.loader.searchAlso(first, process.environment.wired ? process.wheelFolders : QStringList(), false);
    }
    // CuPy's kernels need only the runtime compiler. These libraries are loaded by the functions that use them.
    process.optionalLibraries =
        QStringList{"cublas", "cublaslt", "cufft", "curand", "cusolver", "cusparse", "nvjitlink"};
    process.open({"nvrtc", "cublas", "cufft", "curand", "cusparse", "cusolver"});
}

} // namespace

const FrameworkSupport& cuPySupport()
{
    static constexpr FrameworkSupport support{.identify = identifyCuPy, .simulateImport = importCuPy};
    return support;
}

} // namespace gearcheck
