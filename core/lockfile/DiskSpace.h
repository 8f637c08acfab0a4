#pragma once

#include "core/download/Downloader.h"
#include "core/lockfile/Lockfile.h"

namespace gearcheck {

qint64 bytesToDownload(const LockedFiles& packages, const Downloader& downloader);

struct SpaceNeed {
    QString folder;
    qint64 bytes = 0;
};

// What an install adds to each folder. The figures err upward.
struct DiskEstimate {
    QList<SpaceNeed> lasting;
    SpaceNeed passing; // the wheels, until they are unpacked

    static DiskEstimate of(const LockedFiles& packages, const Downloader& downloader, const QString& environment);
    qint64 lastingBytes() const;
    QList<SpaceNeed> atPeak() const { return lasting + QList{passing}; }
};

// Throws a Failure if a volume lacks space for everything that would be written to it.
void checkDiskSpace(const QList<SpaceNeed>& needs);

} // namespace gearcheck
