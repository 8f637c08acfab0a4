#include "core/frameworks/LibraryPrediction.h"

#include "core/frameworks/FrameworkSupport.h"
#include "core/frameworks/ImportSimulation.h"
#include "core/loader/CudaFiles.h"
#include "core/platform/Files.h"
#include "core/util/Lists.h"

#include <QFileInfo>

namespace gearcheck {
namespace {

bool isInEnvironment(const QString& path, const Environment& environment)
{
    const QString real = QFileInfo(QFileInfo(path).path()).canonicalFilePath() + '/';
    QStringList roots = environment.packageFolders;
    if (environment.kind != EnvironmentKind::System)
        roots << environment.path;
    return std::ranges::any_of(
        roots, [&](const QString& root) { return real.startsWith(QFileInfo(root).canonicalFilePath() + '/'); });
}

LibraryUse useOf(const Loader::Choice& choice, const ImportSimulation& process)
{
    const Environment& environment = process.environment;
    const SearchPaths& paths = process.paths;
    const QStringList ownFolders =
        QStringList{process.bundledLibraries} + process.wheelFolders + condaLibraryFolders(environment);
    LibraryUse use{.name = choice.name, .optional = process.optionalLibraries.contains(cudaLibraryOf(choice.name))};
    if (!choice.path.isEmpty()) {
        use.winner = cudaLibraryAt(choice.path, environment);
        use.own = isInEnvironment(choice.path, environment);
    }
    const QStringList elsewhere =
        transformed(ownFolders + (paths.windows ? paths.programs : paths.libraries),
                    [&](const QString& folder) -> QString { return folder + '/' + choice.name; });
    QStringList seen{QFileInfo(choice.path).canonicalFilePath()};
    for (const QString& path : elsewhere + choice.others + paths.cache.value(choice.name)) {
        if (!QFileInfo::exists(path) || seen.contains(QFileInfo(path).canonicalFilePath()))
            continue;
        seen << QFileInfo(path).canonicalFilePath();
        const bool firstOwn = !use.own && !use.hidesOwn && isInEnvironment(path, environment);
        use.hidesOwn |= firstOwn;
        use.shadowed.insert(firstOwn ? 0 : use.shadowed.size(), cudaLibraryAt(path, environment));
    }
    return use;
}

} // namespace

QList<LibraryUse> predictLibraries(const InstalledFramework& framework, const Environment& environment,
                                   const SearchPaths& paths)
{
    ImportSimulation process(framework, environment, paths);
    supportFor(framework.name).simulateImport(process);
    QList<LibraryUse> uses;
    for (const Loader::Choice& choice : process.loader.choices()) {
        if (!cudaLibraryOf(choice.name).isEmpty())
            uses << useOf(choice, process);
    }
    return uses;
}

std::optional<VersionedPath> predictPtxas(const InstalledFramework& framework, const Environment& environment,
                                          const SearchPaths& paths)
{
    const auto ptxasUse = supportFor(framework.name).ptxasUse;
    if (!ptxasUse)
        return std::nullopt;
    const PtxasUse use = ptxasUse(framework.version);
    QStringList wheels;
    for (const QString& packages : environment.packageFolders) {
        for (const QString& folder : subfolders(packages + "/nvidia", {"cu[0-9]*", "cuda_nvcc"}))
            wheels << folder + "/bin";
    }
    QStringList folders;
    if (use.prefersWheels)
        folders = paths.cudaRoot.isEmpty() ? wheels : QStringList{paths.cudaRoot + "/bin"};
    folders << paths.programs << "/usr/local/cuda/bin" << "/opt/cuda/bin" << wheels;

    VersionedPath first;
    for (const QString& folder : folders) {
        VersionedPath candidate = cudaToolAt(findProgram("ptxas", {folder}));
        if (!candidate.path.isEmpty() && (!use.skipsOld || candidate.version >= Version("11.8")))
            return candidate;
        if (first.path.isEmpty())
            first = candidate;
    }
    return first;
}

} // namespace gearcheck
