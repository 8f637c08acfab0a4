#include "core/tools/SuppliedPython.h"

#include "core/environments/EnvironmentReader.h"
#include "core/lockfile/DiskSpace.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/ScratchFolder.h"
#include "core/platform/StoredFile.h"
#include "core/tools/Micromamba.h"
#include "core/util/JsonIo.h"

#include <QCoreApplication>

namespace gearcheck {
namespace {

constexpr int markFormat = 1;

QString suppliedPlace(const Version& version)
{
    return locations::pythons() + '/' + version.majorMinor().text();
}

QString cachedPlace(const Version& version)
{
    return locations::cache() + "/pythons/" + version.majorMinor().text();
}

QString digestOf(const QList<LockedPackage>& packages)
{
    platform::Sha256 hash;
    for (const LockedPackage& package : packages)
        hash.add((package.file.sha256.isEmpty() ? package.file.fileName : package.file.sha256).toUtf8());
    return hash.hex().left(10);
}

QString locksPlace(const Version& version, const QList<LockedPackage>& packages)
{
    return suppliedPlace(version) + '-' + digestOf(packages);
}

// The package list is written last, and marks the Python as complete.
std::optional<SuppliedPython> completePythonIn(const QString& prefix)
{
    const QString mark = prefix + '/' + lockFileName;
    if (!QFileInfo::exists(mark) || !QFileInfo::exists(platform::interpreterIn(prefix, true)))
        return std::nullopt;
    LockedFiles packages;
    readStoredFile(mark, markFormat, [&](const Json& content) { content.get_to(packages); });
    return SuppliedPython{requireEnvironment(prefix), packages.conda};
}

bool isTheChannels(const Version& version, const QList<LockedPackage>& packages)
{
    const auto cached = completePythonIn(cachedPlace(version));
    return cached && digestOf(cached->packages) == digestOf(packages);
}

void waitForTurn(std::optional<platform::NamedLock>& turn, const Version& version, const Task& task)
{
    while (!turn.emplace(realPath(suppliedPlace(version))).isHeld())
        task.pause(std::chrono::milliseconds(200));
}

void reportGetting(const Version& version, const Task& task)
{
    task.report({Step::Resolve,
                 QCoreApplication::translate("SuppliedPython", "Getting Python %1").arg(version.majorMinor().text())});
}

// Creates a Python in `prefix` whose files refer to `home`, its final location. No package's script runs.
void makePython(const QString& prefix, const QString& home, LockedFiles packages, const Downloader& downloader,
                const Task& task)
{
    checkDiskSpace(packages, downloader, prefix);
    const ScratchFolder scratch(locations::cache());
    packages.setFiles(downloader.fetch(packages.files(), task));
    removeTree(prefix);
    makeFolder(QFileInfo(prefix).path());
    try {
        micromamba::Linker(scratch.path(), downloader).stage(prefix, home, packages.conda, task);
    } catch (...) {
        removeTree(prefix);
        throw;
    }
    QStringList files;
    walkFiles(prefix, [&](const QFileInfo& file) { files << file.filePath(); });
    platform::flushFiles(prefix, files);
    writeStoredFile(prefix + '/' + lockFileName, markFormat, packages);
}

} // namespace

std::optional<SuppliedPython> findSuppliedPython(const Version& version)
{
    return completePythonIn(suppliedPlace(version));
}

SuppliedPython pythonToResolveWith(const Version& version, const ResolvedSources& access, const Task& task)
{
    std::optional<platform::NamedLock> turn;
    waitForTurn(turn, version, task);
    for (const QString& prefix : {suppliedPlace(version), cachedPlace(version)}) {
        if (const auto python = completePythonIn(prefix))
            return *python;
    }
    reportGetting(version, task);
    const LockedFiles packages{micromamba::resolve({"python=" + version.majorMinor().text(), "pip"}, access, task)};
    makePython(cachedPlace(version), suppliedPlace(version), packages, access.downloader(), task);
    return {requireEnvironment(cachedPlace(version)),
            completePythonIn(cachedPlace(version)).value_or(SuppliedPython()).packages};
}

bool needsLockfilePython(const Version& version, const QList<LockedPackage>& packages)
{
    return !findSuppliedPython(version) && !isTheChannels(version, packages) &&
           !completePythonIn(locksPlace(version, packages));
}

Environment supplyPython(const Version& version, const QList<LockedPackage>& packages, const ResolvedSources& access,
                         const Task& task)
{
    std::optional<platform::NamedLock> turn;
    waitForTurn(turn, version, task);
    if (const auto python = findSuppliedPython(version))
        return python->environment;
    const bool shared = isTheChannels(version, packages);
    const QString prefix = shared ? suppliedPlace(version) : locksPlace(version, packages);
    if (const auto python = completePythonIn(prefix))
        return python->environment;
    reportGetting(version, task);
    keepOutOfGit(locations::pythons());
    removeTree(prefix);
    // The cached Python is moved if no process is using the cache and it is on the same volume.
    if (!shared || !ScratchFolder::sweep(locations::cache()) || platform::renameOver(cachedPlace(version), prefix))
        makePython(prefix, prefix, {packages}, access.downloader(), task);
    return requireEnvironment(prefix);
}

} // namespace gearcheck
