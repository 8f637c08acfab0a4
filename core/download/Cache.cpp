#include "core/download/Cache.h"

#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/ScratchFolder.h"
#include "core/platform/SharedFiles.h"
#include "core/util/Lists.h"
#include "core/util/Task.h"
#include "core/util/Text.h"

#include <QFileInfo>
#include <QMap>

namespace gearcheck::cache {
namespace {

QStringList foldersOfDownloads()
{
    return {"files", "partial", "packages"};
}

QStringList contents()
{
    return transformed(foldersOfDownloads() + QStringList{"uv", "conda", "pythons", "scans", "builds", "git"},
                       [](const QString& name) -> QString { return locations::cache() + '/' + name; });
}

// File names and contents. The signature comes from the Cache Directory Tagging Specification.
QMap<QString, QByteArray> markerFiles()
{
    return {{".gitignore", "*\n"},
            {"CACHEDIR.TAG", "Signature: 8a477f597d28d172789f06886806bc55\n# This folder is Gearcheck's cache.\n"}};
}

void requireUnused()
{
    if (!ScratchFolder::sweep(locations::cache()))
        throw Failure(Cause::EnvBusy, Text::tr("Gearcheck is using its downloads just now."),
                      Text::tr("Wait for the install to finish, then try again."));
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

QString Usage::freeableText() const
{
    //: %1: a size; “it”: the cache
    return Text::tr("Clearing it frees %1; your environments share the rest.").arg(Units::bytes(freeable));
}

Usage usage()
{
    Usage found{.freeable = bytesFreedBy(contents())};
    for (const QString& folder : contents())
        walkFiles(folder, [&](const QFileInfo& file) { found.bytes += file.isSymbolicLink() ? 0 : file.size(); });
    return found;
}

void clear()
{
    requireUnused();
    std::ranges::for_each(contents(), removeTree);
}

void moveInto(const QString& folder)
{
    const QString source = locations::cache();
    const QString target = locations::cacheIn(folder);
    if (target == source || isSameFile(target, source))
        return;
    requireUnused();
    const ScratchFolder trial(prepare(target));
    for (const QString& name : foldersOfDownloads()) {
        walkFiles(source + '/' + name, [&](const QFileInfo& file) {
            const QString copy = target + file.filePath().mid(source.size());
            removeTree(copy);
            linkOrCopy(file.filePath(), copy);
        });
    }
    clear();
}

} // namespace gearcheck::cache
