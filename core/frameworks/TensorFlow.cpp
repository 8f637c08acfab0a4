#include "core/binary/CxxAbi.h"
#include "core/frameworks/FrameworkSupport.h"
#include "core/frameworks/Frameworks.h"
#include "core/frameworks/ImportSimulation.h"
#include "core/platform/Files.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

void identifyTensorFlow(InstalledFramework& tensorflow, const QString& folder, const Environment&)
{
    const QString info = peekText(folder + "/python/platform/build_info.py");
    const QString isCuda = captureIn(info, R"(is_cuda_build\W+(True|False))");
    tensorflow.cpuOnly = isCuda == "False";
    if (tensorflow.cpuOnly)
        return;
    QString cuda = captureIn(info, R"(cuda_version(?:_number)?\W+([\d._]+))");
    QString cudnn = captureIn(info, R"(cudnn_version(?:_number)?\W+(?:64_)?(\d+))");
    if (cuda.isEmpty()) { // releases from 2.21 on leave both out
        const QString header = peekText(folder + "/include/third_party/gpus/cuda/cuda_config.h");
        cuda = captureIn(header, R"(TF_CUDA_VERSION "([\d._]+))");
        cudnn = captureIn(header, R"(TF_CUDNN_VERSION "(?:64_)?(\d+))");
    }
    tensorflow.cuda = parseCudaVersion(cuda);
    tensorflow.cudnn = Version(cudnn);
    tensorflow.cpuOnly = isCuda.isEmpty() && cuda.isEmpty() && !info.isEmpty();
}

// TensorFlow's package name does not show its CUDA version, but each release has only one.
void identifyListedTensorFlow(InstalledFramework& tensorflow, const Environment& listed, std::optional<Os> os,
                              const Catalog& catalog)
{
    const QString names = transformed(listed.packages, &Package::name).filter(tensorflow.name).join(' ');
    const bool mayHaveCuda = tensorflow.distribution == "tensorflow-gpu" || tensorflow.version >= Version("1.15");
    tensorflow.cpuOnly =
        !mayHaveCuda || names == "tensorflow-cpu" || names.contains("-intel") ||
        (os == Os::Windows && !catalog.framework(tensorflow.name)->hasCudaBuildOn(Os::Windows, tensorflow.version));
    const Release* release = catalog.release(tensorflow.name, tensorflow.version);
    const Build* build =
        release ? findIf(release->builds, [](const Build& one) { return one.cuda.isValid(); }) : nullptr;
    tensorflow.cuda = build && !tensorflow.cpuOnly ? build->cuda : Version();
}

// Releases 1.15 to 2.1 keep their files beside a folder that only forwards.
QString tensorFlowsFolder(const QString& usual)
{
    return QFileInfo::exists(usual + "_core/python") ? usual + "_core" : usual;
}

// TensorFlow lists no GPU unless all of these libraries load.
void importTensorFlow(ImportSimulation& process)
{
    const QString caller = filesIn(process.folder, {"libtensorflow_framework.so.?"}).value(0);
    process.loader.load(caller);
    process.open({"cudart", "cublas", "cufft", "cusolver", "cusparse", "cudnn"}, caller);
    if (process.framework.version < Version("2.12"))
        process.open({"curand"}, caller);
}

// From 2.16 on, Keras turns XLA on by itself. Before, only the user did.
PtxasUse ptxasUseOfTensorFlow(const Version& version)
{
    return {.needed = version >= Version("2.16"), .skipsOld = version >= Version("2.18"), .oldest = Version("11.1")};
}

bool isTensorFlowLibrary(const QString& fileName)
{
    static const QRegularExpression names(
        R"(^(libtensorflow_(framework|cc)\.so\.\d|(lib)?_pywrap_tensorflow_(internal|common)\.(so|pyd|dll))$)");
    return fileName.contains(names);
}

bool isTensorFlowSymbol(QByteArrayView name)
{
    return beginsWithAny(binary::scopeOf(name), {"10tensorflow", "3tsl"}) || name.startsWith("TF_");
}

} // namespace

const FrameworkSupport& tensorFlowSupport()
{
    static constexpr FrameworkSupport support{.identify = identifyTensorFlow,
                                              .identifyListed = identifyListedTensorFlow,
                                              .realFolder = tensorFlowsFolder,
                                              .simulateImport = importTensorFlow,
                                              .ptxasUse = ptxasUseOfTensorFlow,
                                              .ownsLibrary = isTensorFlowLibrary,
                                              .ownsSymbol = isTensorFlowSymbol};
    return support;
}

} // namespace gearcheck
