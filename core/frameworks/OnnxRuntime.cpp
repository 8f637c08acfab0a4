#include "core/frameworks/FrameworkSupport.h"
#include "core/frameworks/Frameworks.h"
#include "core/frameworks/ImportSimulation.h"
#include "core/platform/Files.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

void identifyOnnxRuntime(InstalledFramework& runtime, const QString& folder, const Environment&)
{
    const QString info = peekText(folder + "/capi/build_and_package_info.py");
    runtime.cuda = parseCudaVersion(captureIn(info, R"(^cuda_version\W+([\d.]+))"));
    runtime.cpuOnly = runtime.distribution == "onnxruntime" && QFileInfo::exists(folder + "/capi") &&
                      filesIn(folder + "/capi", {"*onnxruntime_providers_cuda.*"}).isEmpty();
}

// Simulates a plain import, by a program that neither calls preload_dlls() nor imports PyTorch first.
void importOnnxRuntime(ImportSimulation& process)
{
    if (const InstalledFramework* torch = process.environment.framework("torch"))
        process.bundledLibraries = packageFolderOf(*torch, process.environment) + "/lib";
    const QString provider = kernelLibrariesOf(process.framework, process.environment).value(0);
    process.loader.load(provider);
    if (!findIf(process.loader.choices(), [](const auto& choice) { return cudaLibraryOf(choice.name) == "cudnn"; })) {
        process.optionalLibraries << "cudnn"; // newer releases open it only for the operators that use it
        process.open({"cudnn"}, provider);
    }
}

// ONNX Runtime leaves it to each program to load NVIDIA's wheels, with preload_dlls() or by importing PyTorch first.
bool canPreloadOnnxRuntime(const InstalledFramework& runtime, const Environment& environment)
{
    const InstalledFramework* torch = environment.framework("torch");
    return runtime.version >= Version("1.21") || (torch && torch->cuda.part(0) == runtime.cuda.part(0));
}

} // namespace

const FrameworkSupport& onnxRuntimeSupport()
{
    static constexpr FrameworkSupport support{.identify = identifyOnnxRuntime,
                                              .simulateImport = importOnnxRuntime,
                                              .canPreload = canPreloadOnnxRuntime,
                                              .acceptsOlderCudnn = true};
    return support;
}

} // namespace gearcheck
