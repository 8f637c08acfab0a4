#pragma once

#include "core/platform/InstallPlatform.h"

#include <QFileInfo>

// Files that several folders share through hard links or copy-on-write clones.
namespace gearcheck {

// Nobody edits such a file by hand, and these files hold nearly all of a GPU environment's bytes.
bool isLargeBinary(const QFileInfo& file);

// Clones or hard-links the file. False if the file system can do neither, or if `to` exists.
bool shareFile(const QString& from, const QString& to);

// What deleting these files and folders would free. A file that is also linked from elsewhere frees nothing.
qint64 bytesFreedBy(const QStringList& paths);

// linux/ and windows/ each implement these. None of them replaces a file.
namespace platform {

bool cloneFile(const QString& from, const QString& to); // false if the file system has no copy-on-write
bool hardLink(const QString& from, const QString& to);
FileError copyFile(const QString& from, const QString& to); // the copy is writable

// Makes writes in place fail, through every link. Renaming and deleting still work.
void guardAgainstWrites(const QString& path);

struct DiskUse {
    QString id; // the same for all hard links of a file
    qint64 links = 1;
    qint64 bytes = 0; // 0 for a clone whose blocks another file shares
};

DiskUse diskUseOf(const QString& path);

} // namespace platform
} // namespace gearcheck
