#pragma once

#include "core/download/Downloader.h"
#include "core/lockfile/Lockfile.h"

namespace gearcheck {

qint64 bytesToDownload(const LockedFiles& packages, const Downloader& downloader);
qint64 estimateInstalledSize(const LockedFiles& packages);

struct SpaceNeed {
    QString folder;
    qint64 bytes = 0;
};

// These throw a Failure if a volume lacks space for everything that would be written to it.
void checkDiskSpace(const QList<SpaceNeed>& needs);
void checkDiskSpace(const LockedFiles& packages, const Downloader& downloader, const QString& environment);

} // namespace gearcheck
