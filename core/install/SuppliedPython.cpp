#include "core/install/SuppliedPython.h"

#include "core/base/JsonIo.h"
#include "core/install/DiskSpace.h"
#include "core/install/Micromamba.h"
#include "core/machine/Environments.h"
#include "core/system/Files.h"
#include "core/system/Locations.h"
#include "core/system/ScratchFolder.h"
#include "core/system/StoredFile.h"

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

// The list of its packages is written last, and marks the Python as whole.
std::optional<SuppliedPython> wholePythonIn(const QString& prefix)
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
    const auto cached = wholePythonIn(cachedPlace(version));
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

// Its files name `home`, where it is to stay. No package's script runs.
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
    return wholePythonIn(suppliedPlace(version));
}

SuppliedPython pythonToResolveWith(const Version& version, const Access& access, const Task& task)
{
    std::optional<platform::NamedLock> turn;
    waitForTurn(turn, version, task);
    for (const QString& prefix : {suppliedPlace(version), cachedPlace(version)}) {
        if (const auto python = wholePythonIn(prefix))
            return *python;
    }
    reportGetting(version, task);
    const LockedFiles packages{micromamba::resolve({"python=" + version.majorMinor().text(), "pip"}, access, task)};
    makePython(cachedPlace(version), suppliedPlace(version), packages, access.downloader(), task);
    return {requireEnvironment(cachedPlace(version)),
            wholePythonIn(cachedPlace(version)).value_or(SuppliedPython()).packages};
}

bool needsLocksPython(const Version& version, const QList<LockedPackage>& packages)
{
    return !findSuppliedPython(version) && !isTheChannels(version, packages) &&
           !wholePythonIn(locksPlace(version, packages));
}

Environment supplyPython(const Version& version, const QList<LockedPackage>& packages, const Access& access,
                         const Task& task)
{
    std::optional<platform::NamedLock> turn;
    waitForTurn(turn, version, task);
    if (const auto python = findSuppliedPython(version))
        return python->environment;
    const bool shared = isTheChannels(version, packages);
    const QString prefix = shared ? suppliedPlace(version) : locksPlace(version, packages);
    if (const auto python = wholePythonIn(prefix))
        return python->environment;
    reportGetting(version, task);
    keepOutOfGit(locations::pythons());
    removeTree(prefix);
    // The cached one is moved if no Gearcheck is using the cache, and if it lies on the same volume.
    if (!shared || !ScratchFolder::sweep(locations::cache()) || platform::renameOver(cachedPlace(version), prefix))
        makePython(prefix, prefix, {packages}, access.downloader(), task);
    return requireEnvironment(prefix);
}

} // namespace gearcheck
