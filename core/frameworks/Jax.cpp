#include "core/frameworks/FrameworkSupport.h"
#include "core/frameworks/Frameworks.h"
#include "core/frameworks/ImportSimulation.h"
#include "core/platform/Files.h"

namespace gearcheck {
namespace {

void identifyJax(InstalledFramework& jax, const QString& folder, const Environment& environment)
{
    static const QRegularExpression plugin(R"(^jax-cuda(\d+)-plugin$)");
    // JAX tries the newest plugin first.
    for (const Package& package : environment.inherited + environment.packages)
        jax.cuda = std::max(jax.cuda, Version(plugin.match(package.name).captured(1)));
    if (jax.cuda.isValid())
        return;
    jax.cuda = parseCudaVersion(captureIn(jax.version.local(), R"(cuda(\d+))"));
    const bool otherVendor = !subfolders(QFileInfo(folder).path() + "/jax_plugins").isEmpty();
    jax.cpuOnly = !jax.version.local().contains("cuda") && !otherVendor && QFileInfo::exists(folder) &&
                  filesIn(folder + "/cuda", {"*.so", "*.pyd"}).isEmpty() &&
                  filesIn(folder, {"cu*_kernels.*"}).isEmpty();
}

// A package list filtered to "jax" would show the plugin too. conda's jaxlib has no plugin.
void identifyListedJax(InstalledFramework& jax, const Environment& listed, std::optional<Os> os, const Catalog& catalog)
{
    identifyByName(jax, listed, os, catalog);
    jax.cpuOnly = !jax.cuda.isValid() && os == Os::Windows;
}

void importJax(ImportSimulation& process)
{
    const QString site = QFileInfo(process.folder).path();
    const QString major = QString::number(process.framework.cuda.part(0));
    const QString plugin = site + "/jax_plugins/xla_cuda" + major;
    if (peekText(plugin + "/__init__.py").contains("def _load_nvidia_libraries"))
        process.preloadFromWheels({"cudart", "nvrtc", "cublas", "cusparse", "cusolver", "cufft", "cudnn"});
    const QStringList callers = filesIn(site + "/jax_cuda" + major + "_plugin", {"_versions.*"}) +
                                filesIn(process.folder + "/cuda", {"_versions.*"}) +
                                filesIn(plugin, {"xla_cuda_plugin.*"}) + filesIn(process.folder, {"xla_extension.so"});
    process.loader.load(callers.value(0));
    process.open({"cudart", "cublas", "cudnn", "cufft", "cusparse", "cusolver"}, callers.value(0));
}

// JAX has pointed XLA at NVIDIA's wheels ever since it began to depend on them.
PtxasUse ptxasUseOfJax(const Version& version)
{
    const bool currentXla = version >= Version("0.4.26");
    return {.needed = true,
            .refusesOld = true,
            .skipsOld = currentXla,
            .prefersWheels = version >= Version("0.4.7"),
            .oldest = Version(currentXla ? "11.8" : "11.1")};
}

// jaxlib and its plugin do not pin each other, but a plugin of another version is skipped and JAX uses the CPU.
QList<MismatchedPart> mismatchedPlugins(const InstalledFramework& jaxlib, const Environment& environment)
{
    const Version version = jaxlib.version.withoutLocal();
    QList<MismatchedPart> parts;
    for (const Package& package : environment.packages) {
        const bool plugin = frameworkOfPlugin(package.name) == jaxlib.name && package.version != version;
        if (plugin || (package.name == jaxlib.name && version >= Version("0.3") && package.version < version))
            parts << MismatchedPart{package};
    }
    return parts;
}

} // namespace

const FrameworkSupport& jaxSupport()
{
    static constexpr FrameworkSupport support{.identify = identifyJax,
                                              .identifyListed = identifyListedJax,
                                              .simulateImport = importJax,
                                              .ptxasUse = ptxasUseOfJax,
                                              .mismatchedParts = mismatchedPlugins};
    return support;
}

} // namespace gearcheck
