#pragma once

#include "core/platform/ScratchFolder.h"
#include "core/tools/Uv.h"

#include <mutex>

namespace gearcheck {

// Takes an install's wheels from their servers, through the store, into a stage. Each is unpacked and put in place
// while others are still arriving.
class WheelStaging {
public:
    // `workFolder` is on the environment's volume.
    WheelStaging(const Downloader& files, QString workFolder, const QString& environment);

    // Returns the packages as fetched. With no interpreter, the wheels wait for stage().
    LockedFiles fetch(LockedFiles packages, const QString& interpreter, const Task& task);
    void stage(const QString& interpreter, const QString& stage, const Task& task);

private:
    void putInPlace(const QList<LockedPackage>& wheels, const QString& interpreter, const Task& task);

    Downloader m_files;
    QString m_workFolder;
    bool m_shares;
    ScratchFolder m_downloads; // links to the wheels, which another Gearcheck may delete from the cache
    QList<LockedPackage> m_asked;
    QList<LockedPackage> m_fetched;
    std::mutex m_mutex;
    QStringList m_placed;
};

} // namespace gearcheck
