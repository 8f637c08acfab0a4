#include "core/compile/Toolchain.h"

#include "core/catalog/CompiledCatalog.h"
#include "core/compile/CompilerHook.h"
#include "core/download/Cache.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/SharedFiles.h"
#include "core/platform/Turn.h"
#include "core/tools/SharedPrefix.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

namespace gearcheck::toolchain {
namespace {

QString nameFor(const Version& cuda)
{
    return cuda.isValid() ? QString("cuda-" + cuda.text()) : QString("host");
}

QString sharedFolder(const Version& cuda)
{
    return locations::compilers() + '/' + nameFor(cuda);
}

// Holds the digest of what the user's channel last offered.
QString channelsRecord(const Version& cuda)
{
    return locations::cache() + "/conda/" + nameFor(cuda) + ".txt";
}

QString userRecord(const QString& folder, const QString& environment)
{
    platform::Sha256 hash;
    hash.add(environment.toUtf8());
    return folder + "/used-by/" + hash.hex().left(16) + ".txt";
}

QList<LockedPackage> resolveOne(const Version& cuda, const ResolvedSources& access, const Task& task,
                                const std::optional<micromamba::System>& system)
{
    if (const auto supplied = system ? std::nullopt : sharedPrefix::packagesIn(sharedFolder(cuda)))
        return *supplied;
    const BuildTools& tools = CompiledCatalog::builtIn().buildTools;
    const Os os = system ? system->os : platform::hostOs();
    QStringList specs = tools.host.at(systemName(os));
    if (cuda.isValid())
        specs += QStringList{"cuda-version=" + cuda.text()} + tools.cuda;
    // What is linked against a newer C library than the system's does not load.
    if (os != Os::Windows)
        specs << "sysroot_linux-64<=" + (system ? system->glibc : platform::glibcVersion()).majorMinor().text();
    QList<LockedPackage> packages;
    try {
        packages = micromamba::resolve(cuda.isValid() ? specs + tools.cudaIfThere : specs, access, task, system);
    } catch (const Failure& failure) {
        const auto isNamed = [&](const QString& name) { return failure.details.contains(name); };
        if (failure.cause != Cause::PackageMismatch || !findIf(tools.cudaIfThere, isNamed))
            throw;
        packages = micromamba::resolve(specs, access, task, system);
    }
    if (!system)
        writeScratchFile(channelsRecord(cuda), sharedPrefix::digestOf(packages).toLatin1());
    return packages;
}

// conda keeps CUDA's headers and libraries below "targets". Builds expect them where NVIDIA's installer links them.
void layOutLikeToolkit(const QString& folder)
{
    const QString target = "targets/x86_64-linux";
    makeFolder(folder + "/include");
    for (const QFileInfo& header : entriesOf(folder + '/' + target + "/include"))
        QFile::link("../" + target + "/include/" + header.fileName(), folder + "/include/" + header.fileName());
    QFile::link(target + "/lib", folder + "/lib64");
    // Debian's Python.h includes a file from here, and conda's compiler does not search the system's headers.
    QFile::link("/usr/include/x86_64-linux-gnu", folder + "/include/x86_64-linux-gnu");
    const QString launcher = folder + "/launchers/nvcc";
    writeScratchFile(launcher, nvccLauncher(folder));
    QFile::setPermissions(launcher, QFile::permissions(folder + "/bin/nvcc"));
}

} // namespace

QList<LockedPackage> resolve(const QList<Version>& cudas, const ResolvedSources& access, const Task& task,
                             const std::optional<micromamba::System>& system)
{
    task.report({Step::Resolve, Text::tr("Working out the compiler")});
    for (const Version& cuda : cudas.isEmpty() ? QList{Version()} : cudas) {
        try {
            return resolveOne(cuda, access, task, system);
        } catch (const Failure& failure) {
            if (failure.cause != Cause::PackageMismatch)
                throw;
            task.log(failure.details);
        }
    }
    return {};
}

Version cudaOf(const QList<LockedPackage>& packages)
{
    const LockedPackage* release = findBy(packages, &LockedPackage::name, QString("cuda-version"));
    return release ? release->version.majorMinor() : Version();
}

QString folderFor(const QList<LockedPackage>& packages)
{
    const Version cuda = cudaOf(packages);
    const QString digest = sharedPrefix::digestOf(packages);
    const auto supplied = sharedPrefix::packagesIn(sharedFolder(cuda));
    const QString shared = supplied ? sharedPrefix::digestOf(*supplied) : readText(channelsRecord(cuda));
    return shared == digest ? sharedFolder(cuda) : QString(sharedFolder(cuda) + '-' + digest);
}

bool isSupplied(const QList<LockedPackage>& packages)
{
    return sharedPrefix::packagesIn(folderFor(packages)).has_value();
}

void supply(const QList<LockedPackage>& packages, const QString& environment, const Downloader& downloader,
            const Task& task)
{
    const platform::Turn turn(realPath(locations::compilers()), task);
    const QString folder = folderFor(packages);
    if (!isSupplied(packages)) {
        keepOutOfGit(locations::compilers());
        Task unpacking = task;
        unpacking.onProgress = [&](const Progress&) {
            task.report({Step::Install, Text::tr("Unpacking the compiler")});
        };
        sharedPrefix::make(folder, folder, packages, downloader, unpacking, [&] {
            if (cudaOf(packages).isValid() && platform::hostOs() != Os::Windows)
                layOutLikeToolkit(folder);
        });
    }
    writeScratchFile(userRecord(folder, environment), environment.toUtf8());
}

void forgetUser(const QString& environment)
{
    for (const QString& folder : subfolders(locations::compilers()))
        QFile::remove(userRecord(folder, environment));
}

qint64 clearCacheAndUnused()
{
    qint64 freed = cache::usage().freeable;
    cache::clear();
    const platform::Turn turn(realPath(locations::compilers()), {});
    for (const QString& folder : subfolders(locations::compilers(), {"cuda-*", "host*"})) {
        if (!isAbsentOrEmpty(folder + "/used-by"))
            continue;
        freed += bytesFreedBy({folder});
        removeFile(folder + '/' + lockFileName); // so that it is not taken as complete if some files stay
        removeTree(folder);
    }
    return freed;
}

} // namespace gearcheck::toolchain
