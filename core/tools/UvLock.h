#pragma once

#include "core/tools/UvLog.h"

namespace gearcheck {

// The packages of a uv.lock, each with the file that uv chose for it according to the log.
QList<LockedPackage> readUvLock(const QByteArray& toml, const UvLog& log, const QString& folderOfLock);
// Only the name, version and date of each package's newest release in it.
QList<LockedPackage> releasesInUvLock(const QByteArray& toml);

} // namespace gearcheck
