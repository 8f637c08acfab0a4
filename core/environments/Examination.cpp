#include "core/environments/Examination.h"

#include "core/binary/Inspection.h"
#include "core/binary/Peek.h"
#include "core/catalog/Catalog.h"
#include "core/environments/Clashes.h"
#include "core/environments/Extensions.h"
#include "core/environments/ScanCache.h"
#include "core/frameworks/Frameworks.h"
#include "core/frameworks/LibraryPrediction.h"
#include "core/hardware/Compilers.h"
#include "core/loader/CudaFiles.h"
#include "core/packages/Packages.h"
#include "core/platform/Files.h"
#include "core/util/Lists.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace gearcheck {
namespace {

void findOwnCuda(Environment& environment)
{
    for (const Package& package : environment.inherited + environment.packages) {
        if (package.name.startsWith("nvidia-cuda-runtime"))
            environment.toolkits << Toolkit{folderOf(package) + "/nvidia", package.version.majorMinor(), "pip"};
    }
    for (const char* name : {"cudatoolkit", "cuda-cudart"}) {
        if (environment.condaCuda.contains(name))
            environment.toolkits << Toolkit{environment.path, environment.condaCuda.at(name).majorMinor(), "conda"};
    }
    QStringList folders = wheelLibraryFolders(environment) + condaLibraryFolders(environment);
    if (const InstalledFramework* torch = environment.framework("torch"))
        folders << packageFolderOf(*torch, environment) + "/lib";
    environment.cudnns = cudnnsIn(folders, environment);
}

bool activationChangesPaths(const Environment& environment)
{
    const QStringList scripts = filesIn(environment.path + "/etc/conda/activate.d", {})
                                << environment.path + "/conda-meta/state" << environment.path + "/bin/activate";
    return std::ranges::any_of(scripts, [](const QString& path) { return peekText(path).contains("LD_LIBRARY_PATH"); });
}

// Builds from conda and from source say their CUDA version only through the libraries that they ask for.
void deduceCuda(InstalledFramework& framework, const Environment& environment)
{
    const LibraryUse* runtime = framework.use("cudart");
    if (runtime && runtime->name.contains(".so."))
        framework.cuda = Version(runtime->name.section(".so.", 1).section('.', 0, 0));
    else if (framework.fromConda && !environment.toolkits.isEmpty())
        framework.cuda = environment.toolkits.last().version;
}

// Gearcheck 0.1 wrote the path of its pins into pip's configuration, where it goes stale when the folder is moved.
bool namesMissingPins(const QString& prefix)
{
    static const QRegularExpression pins(R"(^[^#;\n]*(file:\S+/kept-by-gearcheck\.txt))",
                                         QRegularExpression::MultilineOption);
    const QString url = pins.match(peekText(prefix + "/pip.conf") + peekText(prefix + "/pip.ini")).captured(1);
    return !url.isEmpty() && !QFileInfo::exists(QUrl(url).toLocalFile());
}

// The search paths as the import hook, gearcheck_wiring.py, changes them.
SearchPaths withImportHookPaths(SearchPaths paths, const InstalledFramework& framework, const Environment& environment)
{
    if (!environment.wired || !Catalog::current().packagingOf(framework.name).needsWiring)
        return paths;
    const QStringList wheels = wheelLibraryFolders(environment);
    const QString torchFolder = platform::packagesIn(environment.path, environment.python) + "/torch/lib";
    paths.programs = (paths.windows ? QStringList{torchFolder} : QStringList()) + wheels + paths.programs;
    paths.libraries = wheels + condaLibraryFolders(environment) + paths.libraries;
    return paths;
}

void examineFramework(InstalledFramework& framework, const Environment& environment, const SearchPaths& paths,
                      ScanCache& cache)
{
    if (const Package* package = environment.importable(framework.distribution);
        !platform::longPathsEnabled() && !platform::isPlaceholder(package->metadataFolder + "/RECORD")) {
        for (const QString& file : filesOf(*package))
            framework.longestPath = std::max(framework.longestPath, static_cast<int>(file.size()));
    }
    if (framework.cpuOnly)
        return;
    readGpuCode(framework, environment, cache);
    framework.libraries = predictLibraries(framework, environment, paths);
    if (!framework.cuda.isValid()) {
        deduceCuda(framework, environment);
        framework.libraries = predictLibraries(framework, environment, paths);
    }
    framework.ptxas = predictPtxas(framework, environment, paths);
    for (const LibraryUse& use : framework.libraries) {
        if (!use.winner.path.isEmpty() && !binary::peekHeaders(use.winner.path))
            framework.damagedFiles << use.winner.path;
    }
}

void examineFrameworks(Environment& environment, const SearchPaths& paths, ScanCache& cache)
{
    for (auto* packages : {&environment.packages, &environment.inherited}) {
        for (Package& package : *packages)
            readMetadata(package);
    }
    environment.wired =
        QFileInfo::exists(platform::packagesIn(environment.path, environment.python) + "/gearcheck_wiring.pth");
    environment.pinsMissing = namesMissingPins(environment.path);
    environment.freeBytes = freeBytes(environment.path).value_or(-1);
    environment.clashes = findClashes(environment);
    environment.compiler = findCudaCompiler(environment, paths);
    QList<InstalledFramework> examined = environment.frameworks;
    for (InstalledFramework& framework : examined)
        examineFramework(framework, environment, withImportHookPaths(paths, framework, environment), cache);
    environment.frameworks = examined;
}

} // namespace

void readGpuCode(InstalledFramework& framework, const Environment& environment, ScanCache& cache)
{
    QStringList libraries = kernelLibrariesOf(framework, environment);
    for (const QString& path : Catalog::current().packagingOf(framework.name).condaKernelLibraries) {
        if (framework.fromConda && QFileInfo::exists(environment.path + '/' + path))
            libraries << environment.path + '/' + path;
    }
    for (const QString& path : libraries) {
        const auto code = cache.remembered<GpuCode>(path, {path}, [&] {
            return binary::peek(path, [&](binary::Reader& file, const binary::Headers& headers) {
                return binary::gpuImagesOf(file, headers).code(path);
            });
        });
        if (!code) {
            framework.damagedFiles << path;
            return;
        }
        if (!code->isEmpty()) {
            framework.code = *code;
            return;
        }
    }
}

void examineEnvironment(Environment& environment, SearchPaths paths, const QStringList& extensionFiles)
{
    findOwnCuda(environment);
    if (environment.kind != EnvironmentKind::System)
        paths.programs = platform::activationPath(environment.path, environment.isConda()) + paths.programs;
    environment.activationChangesPaths = activationChangesPaths(environment);
    ScanCache cache(environment.path);
    if (!environment.frameworks.isEmpty())
        examineFrameworks(environment, paths, cache);
    // A virus scanner slows the first open of each file. The next check resumes where this one stopped.
    findExtensions(environment, paths, extensionFiles, cache, QDeadlineTimer(std::chrono::seconds(8)));
    cache.save();
}

} // namespace gearcheck
