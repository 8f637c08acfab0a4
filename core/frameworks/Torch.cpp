#include "core/binary/CxxAbi.h"
#include "core/frameworks/FrameworkSupport.h"
#include "core/frameworks/Frameworks.h"
#include "core/frameworks/ImportSimulation.h"
#include "core/loader/CudaFiles.h"
#include "core/packages/Packages.h"
#include "core/platform/Files.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

// The version on an index omits the flavour, so the CUDA version comes from the file that torch itself reads.
void identifyTorch(InstalledFramework& torch, const QString& folder, const Environment&)
{
    static const QRegularExpression cuda(R"(^cuda\b[^=\n]*=\s*(?:['"]([\d.]+)['"]|(None)))",
                                         QRegularExpression::MultilineOption);
    static const QRegularExpression otherVendor(R"(^(hip|xpu)\b[^=\n]*=\s*['"]\w)",
                                                QRegularExpression::MultilineOption);
    const QString source = peekText(folder + "/version.py");
    const auto match = cuda.match(source);
    torch.cuda = Version(match.captured(1)).majorMinor();
    torch.cpuOnly = match.hasCaptured(2) && !source.contains(otherVendor);
}

void importTorch(ImportSimulation& process)
{
    if (process.paths.windows) {
        process.loader.searchAlso(QStringList{process.folder + "/lib"} + condaLibraryFolders(process.environment),
                                  toolkitLibraryFolders(process.paths.cudaPath));
    } else {
        // PyTorch preloads NVIDIA's wheels if this load fails, and from 2.6 on also if it succeeds.
        const bool complete = process.loader.load(process.folder + "/lib/libtorch_global_deps.so");
        if (!complete || process.framework.version >= Version("2.6")) {
            process.preloadFromWheels(
                {"cublaslt", "cublas", "cudnn", "nvrtc", "cudart", "cufft", "nvjitlink", "cusparse", "cusolver"});
        }
        process.loader.searchAlso({}, process.wheelFolders);
    }
    loadKernelLibraries(process);
}

QList<MismatchedPart> mismatchedCompanions(const InstalledFramework& torch, const Environment& environment)
{
    QList<MismatchedPart> parts;
    for (const QString& name : Catalog::current().packagingOf(torch.name).companions) {
        const Package* companion = environment.importable(name);
        if (!companion || companion->fromConda)
            continue;
        const QList<Requirement> requirements = requirementsOf(*companion);
        const Requirement* onTorch = findBy(requirements, &Requirement::name, torch.name);
        const QString& flavour = companion->version.local();
        const QString torchFlavour = torch.cpuOnly ? "cpu" : "cu" + QString::number(torch.cuda.part(0));
        // torchcodec's CPU build decodes beside any PyTorch.
        const bool mustMatch = flavour.startsWith("cu") || (flavour == "cpu" && name != "torchcodec");
        const bool otherFlavour =
            mustMatch && !flavour.startsWith(torchFlavour) && (torch.cpuOnly || torch.cuda.isValid());
        if (otherFlavour || (onTorch && !onTorch->admits(torch.version)))
            parts << MismatchedPart{*companion, onTorch ? onTorch->text : QString()};
    }
    return parts;
}

bool isTorchLibrary(const QString& fileName)
{
    static const QRegularExpression names(R"(^(lib)?(c10(_cuda)?|torch(_cpu|_cuda(_cu|_cpp)?|_python)?)\.(so|dll)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    return fileName.contains(names);
}

bool isStableTorchSymbol(QByteArrayView name)
{
    return beginsWithAny(name, {"aoti_torch_", "torch_"});
}

bool isTorchSymbol(QByteArrayView name)
{
    return beginsWithAny(binary::scopeOf(name), {"3c10", "4c10d", "2at", "5torch", "6caffe2"}) ||
           isStableTorchSymbol(name) || name.startsWith("THP");
}

} // namespace

const FrameworkSupport& torchSupport()
{
    static constexpr FrameworkSupport support{.identify = identifyTorch,
                                              .simulateImport = importTorch,
                                              .mismatchedParts = mismatchedCompanions,
                                              .ownsLibrary = isTorchLibrary,
                                              .ownsSymbol = isTorchSymbol,
                                              .isInStableAbi = isStableTorchSymbol,
                                              .importNeedsCudaLibraries = true};
    return support;
}

} // namespace gearcheck
