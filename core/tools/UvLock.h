#pragma once

#include "core/tools/UvLog.h"

namespace gearcheck {

// The packages of a uv.lock, each with the file that uv chose for it according to the log.
QList<LockedPackage> readUvLock(const QByteArray& toml, const UvLog& log, const QString& folderOfLock);
// Only their names, versions and dates.
QList<LockedPackage> releasesInUvLock(const QByteArray& toml);

} // namespace gearcheck
