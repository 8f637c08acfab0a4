#include "core/platform/SharedFiles.h"

#include "core/platform/Files.h"

#include <QHash>

namespace gearcheck {

bool isLargeBinary(const QFileInfo& file)
{
    constexpr qint64 smallest = 256 << 10;
    QFile content(file.filePath());
    return file.size() >= smallest && !isLink(file) && content.open(QIODevice::ReadOnly) &&
           content.read(4096).contains('\0');
}

bool shareFile(const QString& from, const QString& to)
{
    return platform::cloneFile(from, to) || platform::hardLink(from, to);
}

qint64 bytesFreedBy(const QStringList& paths)
{
    QHash<QString, qint64> linksSeen;
    qint64 bytes = 0;
    const auto count = [&](const QFileInfo& file) {
        if (const platform::DiskUse use = platform::diskUseOf(file.filePath());
            use.links == 1 || ++linksSeen[use.id] == use.links)
            bytes += use.bytes;
    };
    for (const QString& path : paths) {
        if (const QFileInfo entry(path); isRealFolder(entry))
            walkFiles(path, count);
        else
            count(entry);
    }
    return bytes;
}

} // namespace gearcheck
