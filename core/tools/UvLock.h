#pragma once

#include "core/lockfile/Lockfile.h"

namespace gearcheck {

// Reads the files named in `chosen` from a uv.lock, which lists each package's files for every platform.
QList<LockedPackage> readUvLock(const QByteArray& toml, const QStringList& chosen, const QString& folderOfLock);

} // namespace gearcheck
