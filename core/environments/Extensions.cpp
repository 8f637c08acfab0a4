#include "core/environments/Extensions.h"

#include "core/binary/Peek.h"
#include "core/environments/MissingSymbols.h"
#include "core/environments/PackageScan.h"
#include "core/environments/ScanCache.h"
#include "core/frameworks/FrameworkSupport.h"
#include "core/frameworks/Frameworks.h"
#include "core/loader/CudaFiles.h"
#include "core/loader/Loader.h"
#include "core/util/Lists.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

QString fileNameOf(const QString& path)
{
    return path.section('/', -1);
}

// The libraries that an extension gets its symbols from: the framework's own, unless the loader prefers other copies.
QStringList frameworkLibrariesFor(const InstalledFramework& framework, const Environment& environment,
                                  const SearchPaths& paths)
{
    const QString home = packageFolderOf(framework, environment);
    Loader loader(paths, environment.interpreter);
    QStringList found;
    // On Windows the frameworks load their libraries by path.
    if (!paths.windows && loader.load(filesIn(home, {"_C.*.so"}).value(0)))
        found = transformed(loader.choices(), &Loader::Choice::path);
    const QStringList ofConda = framework.fromConda ? condaLibraryFolders(environment) : QStringList();
    const QStringList names = transformed(Catalog::current().packagingOf(framework.name).ownLibraries,
                                          [](const QString& part) -> QString { return '*' + part + '*'; });
    for (const QString& folder : QStringList{home + "/lib", home, home + "/python"} + ofConda)
        found += filesIn(folder, names);
    QStringList libraries;
    for (const QString& path : found) {
        if (frameworkOfLibrary(fileNameOf(path)) == framework.name && !findBy(libraries, fileNameOf, fileNameOf(path)))
            libraries << path;
    }
    return libraries;
}

// Packages find NVIDIA's libraries in many ways of their own, so one counts as missing only if it is nowhere.
QString missingCudaLibrary(const ScannedFile& file, const ScannedPackage& package, QStringList folders,
                           const SearchPaths& paths)
{
    const QString origin = QFileInfo(file.extension.code.file).path();
    folders << origin;
    for (QString entry : file.runPath)
        folders << entry.replace("${ORIGIN}", "$ORIGIN").replace("$ORIGIN", origin);
    const QString* missing = findIf(file.needs, [&](const QString& name) {
        return frameworkOfLibrary(name).isEmpty() && !paths.cache.contains(name) &&
               !findBy(package.libraries, fileNameOf, name) &&
               !findIf(folders, [&](const QString& folder) { return QFileInfo::exists(folder + '/' + name); });
    });
    return missing ? *missing : QString();
}

QStringList cudaLibraryFolders(const Environment& environment, const SearchPaths& paths)
{
    QStringList folders = wheelLibraryFolders(environment) + condaLibraryFolders(environment) +
                          (paths.windows ? paths.programs : paths.libraries) + paths.system +
                          toolkitLibraryFolders(paths.cudaPath);
    if (const InstalledFramework* torch = environment.framework("torch"))
        folders << packageFolderOf(*torch, environment) + "/lib";
    return folders;
}

void excuseVariants(QList<Extension>& extensions)
{
    const QStringList fitting =
        transformed(filtered(extensions, [](const Extension& one) { return one.missingSymbol.isEmpty(); }), familyOf);
    extensions.removeIf(
        [&](const Extension& one) { return !one.missingSymbol.isEmpty() && fitting.contains(familyOf(one)); });
}

void linkExtensions(InstalledFramework& framework, const QList<ScannedPackage>& packages,
                    const QStringList& ofFramework, ScanCache& cache)
{
    QList<ScannedFile> linked;
    QStringList neighbours; // an add-on may define symbols in the framework's namespace, in any of its files
    for (const ScannedPackage& package : packages) {
        const auto links = [&](const ScannedFile& file) { return file.framework == framework.name; };
        linked += filtered(package.files, links);
        neighbours += findIf(package.files, links) ? package.libraries : QStringList();
    }
    const QStringList files = transformed(linked, [](const ScannedFile& file) { return file.extension.code.file; });
    const auto search = [&] { return findMissingSymbols(framework.name, files, ofFramework, neighbours); };
    const MissingSymbols missing =
        cache.remembered<MissingSymbols>("symbols " + framework.name, ofFramework + neighbours + files, search)
            .value_or(MissingSymbols());
    framework.abi = missing.frameworkAbi;
    for (const ScannedFile& file : linked) {
        Extension& extension = framework.extensions.emplace_back(file.extension);
        if (const auto found = missing.byFile.find(extension.code.file); found != missing.byFile.end()) {
            extension.missingSymbol = found->second;
            extension.abi = binary::abiOfSymbol(found->second.toLatin1());
            const QString* absent = findIf(file.needs, [&](const QString& name) {
                return !frameworkOfLibrary(name).isEmpty() && !findBy(ofFramework, fileNameOf, name);
            });
            extension.missingLibrary = absent ? *absent : QString();
        }
    }
    excuseVariants(framework.extensions);
}

} // namespace

QString familyOf(const Extension& extension)
{
    static const QRegularExpression numbers(R"(\d+)");
    static const QRegularExpression variants(R"(\d+|cpu|cuda)");
    QString name = fileNameOf(extension.code.file).section('.', 0, 0);
    return extension.package + '/' + (name.contains(numbers) ? name.remove(variants) : name);
}

void findExtensions(Environment& environment, const SearchPaths& paths, const QStringList& otherFiles, ScanCache& cache,
                    const QDeadlineTimer& deadline)
{
    QList<ScannedPackage> packages = scanPackages(environment, otherFiles, cache, deadline);
    if (!environment.unscanned.isEmpty())
        cache.save(); // the check may time out before it ends
    const QStringList folders = packages.isEmpty() ? QStringList() : cudaLibraryFolders(environment, paths);
    QStringList extended;
    for (ScannedPackage& package : packages) {
        for (ScannedFile& file : package.files)
            file.extension.missingLibrary = missingCudaLibrary(file, package, folders, paths);
        // A package is diagnosed as a whole, so all its files are assigned to the framework that any links to.
        const ScannedFile* linked =
            findIf(package.files, [](const ScannedFile& file) { return !file.framework.isEmpty(); });
        const QString framework = linked ? linked->framework : QString();
        for (ScannedFile& file : package.files) {
            if (file.framework.isEmpty()) {
                file.framework = framework;
                file.extension.stableAbi = true; // it calls nothing of the framework's
            }
            extended << file.framework;
            if (file.framework.isEmpty())
                environment.gpuFiles << file.extension;
        }
    }
    for (InstalledFramework& framework : environment.frameworks) {
        if (extended.contains(framework.name))
            linkExtensions(framework, packages, frameworkLibrariesFor(framework, environment, paths), cache);
    }
}

} // namespace gearcheck
