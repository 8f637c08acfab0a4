#include "core/download/Cache.h"

#include "core/base/Task.h"
#include "core/system/Files.h"
#include "core/system/Locations.h"
#include "core/system/ScratchFolder.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QMap>

namespace gearcheck::cache {
namespace {

struct CacheText {
    Q_DECLARE_TR_FUNCTIONS(CacheText)
};

QStringList foldersOfDownloads()
{
    return {"files", "partial"};
}

// By file name. The signature is that of the Cache Directory Tagging Specification.
QMap<QString, QByteArray> markerFiles()
{
    return {{".gitignore", "*\n"},
            {"CACHEDIR.TAG", "Signature: 8a477f597d28d172789f06886806bc55\n# This folder is Gearcheck's cache.\n"}};
}

void requireUnused()
{
    if (!ScratchFolder::sweep(locations::cache()))
        throw Failure(Cause::EnvBusy, CacheText::tr("Gearcheck is using its downloads just now."),
                      CacheText::tr("Wait for the install to finish, then try again."));
}

} // namespace

QString prepare(const QString& folder)
{
    makeFolder(folder);
    const auto markers = markerFiles();
    for (const auto& [name, content] : markers.asKeyValueRange()) {
        if (QFileInfo(folder + '/' + name).size() == 0)
            writeScratchFile(folder + '/' + name, content);
    }
    return folder;
}

qint64 size()
{
    const auto markers = markerFiles();
    qint64 bytes = 0;
    walkFiles(locations::cache(), [&](const QFileInfo& file) {
        bytes += file.isSymbolicLink() || markers.contains(file.fileName()) ? 0 : file.size();
    });
    return bytes;
}

void clear()
{
    requireUnused();
    for (const QString& name : foldersOfDownloads() + QStringList{"uv", "conda", "pythons", "scans"})
        removeTree(locations::cache() + '/' + name);
}

void moveInto(const QString& folder)
{
    const QString target = locations::cacheIn(folder);
    if (target == locations::cache() || isSameFile(target, locations::cache()))
        return;
    requireUnused();
    const ScratchFolder trial(prepare(target));
    for (const QString& name : foldersOfDownloads()) {
        for (const QString& file : filesIn(locations::cache() + '/' + name, {})) {
            const QString copy = target + '/' + name + '/' + QFileInfo(file).fileName();
            removeTree(copy);
            linkOrCopy(file, copy);
        }
    }
    clear();
}

} // namespace gearcheck::cache
