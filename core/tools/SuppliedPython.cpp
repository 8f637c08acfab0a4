#include "core/tools/SuppliedPython.h"

#include "core/catalog/Catalog.h"
#include "core/environments/EnvironmentReader.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/ScratchFolder.h"
#include "core/platform/Turn.h"
#include "core/tools/Micromamba.h"
#include "core/tools/SharedPrefix.h"

#include <QCoreApplication>

namespace gearcheck {
namespace {

QString suppliedPlace(const Version& version)
{
    return locations::pythons() + '/' + version.majorMinor().text();
}

QString cachedPlace(const Version& version)
{
    return locations::cache() + "/pythons/" + version.majorMinor().text();
}

QString locksPlace(const Version& version, const QList<LockedPackage>& packages)
{
    return suppliedPlace(version) + '-' + sharedPrefix::digestOf(packages);
}

std::optional<SuppliedPython> completePythonIn(const QString& prefix)
{
    const auto packages =
        QFileInfo::exists(platform::interpreterIn(prefix, true)) ? sharedPrefix::packagesIn(prefix) : std::nullopt;
    return packages ? std::optional(SuppliedPython{requireEnvironment(prefix), *packages}) : std::nullopt;
}

bool isTheChannels(const Version& version, const QList<LockedPackage>& packages)
{
    const auto cached = completePythonIn(cachedPlace(version));
    return cached && sharedPrefix::digestOf(cached->packages) == sharedPrefix::digestOf(packages);
}

void reportGetting(const Version& version, const Task& task)
{
    task.report({Step::Resolve,
                 QCoreApplication::translate("SuppliedPython", "Getting Python %1").arg(version.majorMinor().text())});
}

} // namespace

std::optional<SuppliedPython> findSuppliedPython(const Version& version)
{
    return completePythonIn(suppliedPlace(version));
}

QString pythonAtHand()
{
    std::map<Version, QString> found;
    for (const platform::SystemPython& python : platform::systemPythons())
        found[python.version.majorMinor()] = python.interpreter;
    for (const PythonRelease& release : Catalog::current().pythons) {
        for (const QString& prefix : {cachedPlace(release.version), suppliedPlace(release.version)}) {
            if (sharedPrefix::packagesIn(prefix) && QFileInfo::exists(platform::interpreterIn(prefix, true)))
                found[release.version] = platform::interpreterIn(prefix, true);
        }
    }
    return found.empty() || found.rbegin()->first < Version("3.10") ? QString() : found.rbegin()->second;
}

SuppliedPython pythonToResolveWith(const Version& version, const ResolvedSources& access, const Task& task)
{
    const platform::Turn turn(realPath(suppliedPlace(version)), task);
    for (const QString& prefix : {suppliedPlace(version), cachedPlace(version)}) {
        if (const auto python = completePythonIn(prefix))
            return *python;
    }
    reportGetting(version, task);
    const auto packages = micromamba::resolve({"python=" + version.majorMinor().text(), "pip"}, access, task);
    sharedPrefix::make(cachedPlace(version), suppliedPlace(version), packages, access.downloader(), task);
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
    const platform::Turn turn(realPath(suppliedPlace(version)), task);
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
        sharedPrefix::make(prefix, prefix, packages, access.downloader(), task);
    return requireEnvironment(prefix);
}

} // namespace gearcheck
