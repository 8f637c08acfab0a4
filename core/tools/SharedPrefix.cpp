#include "core/tools/SharedPrefix.h"

#include "core/lockfile/DiskSpace.h"
#include "core/platform/Files.h"
#include "core/platform/InstallPlatform.h"
#include "core/platform/Locations.h"
#include "core/platform/ScratchFolder.h"
#include "core/platform/StoredFile.h"
#include "core/tools/Micromamba.h"
#include "core/util/JsonIo.h"

namespace gearcheck::sharedPrefix {
namespace {

constexpr int markFormat = 1;

} // namespace

// The package list is written last, and marks the folder as complete.
std::optional<QList<LockedPackage>> packagesIn(const QString& prefix)
{
    const QString mark = prefix + '/' + lockFileName;
    if (!QFileInfo::exists(mark))
        return std::nullopt;
    LockedFiles packages;
    readStoredFile(mark, markFormat, [&](const Json& content) { content.get_to(packages); });
    return packages.conda;
}

void make(const QString& prefix, const QString& home, const QList<LockedPackage>& packages,
          const Downloader& downloader, const Task& task, const std::function<void()>& finish)
{
    LockedFiles fetched{packages};
    checkDiskSpace(DiskEstimate::of(fetched, downloader, prefix).atPeak());
    const ScratchFolder scratch(locations::cache());
    fetched.setFiles(downloader.fetch(fetched.files(), task));
    removeTree(prefix);
    makeFolder(QFileInfo(prefix).path());
    try {
        micromamba::Linker(scratch.path(), downloader).stage(prefix, home, fetched.conda, task);
        if (finish)
            finish();
    } catch (...) {
        removeTree(prefix);
        throw;
    }
    QStringList files;
    walkFiles(prefix, [&](const QFileInfo& file) { files << file.filePath(); });
    platform::flushFiles(prefix, files);
    writeStoredFile(prefix + '/' + lockFileName, markFormat, fetched);
}

QString digestOf(const QList<LockedPackage>& packages)
{
    platform::Sha256 hash;
    for (const LockedPackage& package : packages)
        hash.add((package.file.sha256.isEmpty() ? package.file.fileName : package.file.sha256).toUtf8());
    return hash.hex().left(10);
}

} // namespace gearcheck::sharedPrefix
