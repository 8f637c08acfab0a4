#pragma once

#include "core/platform/Platform.h"

#include <QFileInfo>
#include <QStringList>

#include <optional>

namespace gearcheck {

struct Failure;
struct Task;

// No value if it is not a readable regular file, or is larger than the limit.
std::optional<QByteArray> readFile(const QString& path, qint64 limit = 4 << 20);
QString readText(const QString& path, qint64 limit = 4 << 20);
QByteArray readResource(const QString& name);

// Reads for probes, which open files that the user did not name. They never download OneDrive placeholders, and let an
// installer delete the file meanwhile.
bool openForProbe(QFile& file);
QString peekText(const QString& path, qint64 limit = 4 << 20);

// These throw a Failure that tells a full disk from denied access. Renames and removals retry on locked files.
void writeFile(const QString& path, const QByteArray& bytes); // atomically
void makeFolder(const QString& path);
void moveFile(const QString& from, const QString& to);
// Retries for up to a minute, since a virus scanner may lock a large new file that long.
void moveNewFile(const QString& from, const QString& to, const Task& task);
void removeFile(const QString& path);
void linkOrCopy(const QString& from, const QString& to);
void writeScratchFile(const QString& path, const QByteArray& bytes); // without flushing to disk
Failure writeFailure(const QString& path, const QString& reason);
Failure lockFailure(const QString& path, const QString& reason); // another program has it, or a file in it, open

bool isSameFile(const QString& left, const QString& right);
bool isLink(const QFileInfo& entry); // also a junction or a shortcut
bool isRealFolder(const QFileInfo& entry);
bool removeEmptyFolder(const QString& path);
bool removeTree(const QString& path);        // never follows links; false if something is left
void removeEmptyTree(const QString& folder); // removes only folders that contain no files
void keepOutOfGit(const QString& folder);
QStringList subfolders(const QString& path, const QStringList& patterns = {});
QStringList filesIn(const QString& path, const QStringList& patterns);
// Visits every file and link below a folder, including hidden ones. Links are not followed.
void walkFiles(const QString& folder, const std::function<void(const QFileInfo&)>& visit);
QFileInfoList entriesOf(const QString& folder);
bool isAbsentOrEmpty(const QString& folder);
bool liesIn(const QString& path, const QString& folder);
bool liesInOneDrive(const QString& path);
QString realPath(const QString& path); // with links resolved, as far as it exists
QString nearestExistingFolder(const QString& path);
std::optional<qint64> freeBytes(const QString& path); // on the volume that holds or would hold it
QString absolutePath(const QString& path);            // expands a leading ~
QString shownPath(const QString& path);               // with the system's separators

} // namespace gearcheck
