#pragma once

#include "core/system/Platform.h"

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

// For probes, which read files that the user did not name. These leave OneDrive's placeholders asleep, and let an
// installer delete the file meanwhile.
bool openToPeek(QFile& file);
QString peekText(const QString& path, qint64 limit = 4 << 20);

// These throw a Failure that tells a full disk from a refusal. Those that rename or remove wait out a virus scanner.
void writeFile(const QString& path, const QByteArray& bytes); // atomically
void makeFolder(const QString& path);
void moveFile(const QString& from, const QString& to);
// Waits for a minute, as a scanner may need for a large file that has just been written.
void moveNewFile(const QString& from, const QString& to, const Task& task);
void removeFile(const QString& path);
void linkOrCopy(const QString& from, const QString& to);
void linkToRead(const QString& from, const QString& to);             // a symbolic link will do
void writeScratchFile(const QString& path, const QByteArray& bytes); // without waiting for the disk
Failure writeFailure(const QString& path, const QString& reason);
Failure lockFailure(const QString& path, const QString& reason); // another program has it, or a file in it, open

bool isSameFile(const QString& left, const QString& right);
bool isLink(const QFileInfo& entry); // also a junction or a shortcut
bool isRealFolder(const QFileInfo& entry);
bool removeTree(const QString& path);        // never follows links; false if something is left
void removeEmptyTree(const QString& folder); // only the folders in it that hold no file
void keepOutOfGit(const QString& folder);
QStringList subfolders(const QString& path, const QStringList& patterns = {});
QStringList filesIn(const QString& path, const QStringList& patterns);
// Every file and link below a folder, hidden ones too. It follows no link.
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
