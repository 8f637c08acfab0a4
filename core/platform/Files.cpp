#include "core/platform/Files.h"

#include "core/platform/InstallPlatform.h"
#include "core/platform/SharedFiles.h"
#include "core/util/Location.h"
#include "core/util/Task.h"
#include "core/util/Text.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QSaveFile>
#include <QThread>

#include <cerrno>
#include <filesystem>

namespace gearcheck {
namespace {

QStringList entriesIn(const QString& path, const QStringList& patterns, QDir::Filters kinds)
{
    QStringList found;
    if (path.isEmpty() || !QFileInfo::exists(path) || platform::isPlaceholder(path))
        return found;
    const QDir parent(path);
    for (const QString& name : parent.entryList(patterns, kinds | QDir::NoDotAndDotDot, QDir::Name))
        found << parent.filePath(name);
    return found;
}

void retryWhileLocked(const QString& path, const std::function<platform::FileError()>& operation, const Task& task = {},
                      std::chrono::seconds patience = std::chrono::seconds(10))
{
    constexpr std::chrono::milliseconds longestPause(500);
    const QDeadlineTimer deadline(patience);
    platform::FileError error = operation();
    for (std::chrono::milliseconds pause(10); error.transient && !deadline.hasExpired();
         pause = std::min(pause * 2, longestPause)) {
        task.pause(pause);
        error = operation();
    }
    if (error.transient)
        throw lockFailure(path, error.text);
    if (error)
        throw writeFailure(path, error.text);
}

} // namespace

std::optional<QByteArray> readFile(const QString& path, qint64 limit)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || file.size() > limit || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    return file.readAll();
}

QString readText(const QString& path, qint64 limit)
{
    return decodeText(readFile(path, limit).value_or(QByteArray()));
}

bool openForProbe(QFile& file)
{
    const QString path = file.fileName();
    return QFileInfo(path).isFile() && !platform::isPlaceholder(path) && platform::openWithoutLocking(file);
}

QString peekText(const QString& path, qint64 limit)
{
    QFile file(path);
    return openForProbe(file) && file.size() <= limit ? decodeText(file.readAll()) : QString();
}

QByteArray readResource(const QString& name)
{
    const auto bytes = readFile(":/" + name);
    if (!bytes)
        throw Failure::unexpected("missing resource " + name);
    return *bytes;
}

Failure writeFailure(const QString& path, const QString& reason)
{
    constexpr qint64 nearlyFull = 4 << 20;
    if (freeBytes(path).value_or(nearlyFull) < nearlyFull) {
        return {Cause::DiskFull, Text::tr("The disk that holds %1 is full.").arg(shownPath(path)),
                Text::tr("Free some space, or choose a folder on another disk."), reason};
    }
    return {Cause::NotWritable, Text::tr("Gearcheck cannot write to %1").arg(shownPath(path)),
            Text::tr("Choose a folder that you may change, such as one in your home folder."), reason};
}

Failure lockFailure(const QString& path, const QString& reason)
{
    return {Cause::EnvBusy, Text::tr("Another program is using %1").arg(shownPath(path)),
            Text::tr("Close the Python programs and notebooks that use it, then try again. If none does, a virus "
                     "scanner may be checking its files; wait a few minutes."),
            reason};
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    makeFolder(QFileInfo(path).path());
    retryWhileLocked(path, [&]() -> platform::FileError {
        QSaveFile file(path);
        if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit())
            return {};
        // Windows does not rename onto a file that is open.
        const bool held = platform::hostOs() == Os::Windows ? file.error() == QFile::RenameError
                                                            : file.errorString() == qt_error_string(EBUSY);
        return {file.errorString(), held};
    });
}

void makeFolder(const QString& path)
{
    // On Windows mkpath fails if someone else makes a parent meanwhile, which can happen once for each parent.
    for (qsizetype parents = QDir::fromNativeSeparators(path).count('/'); !QDir().mkpath(path); --parents) {
        if (parents == 0)
            throw writeFailure(path, qt_error_string());
    }
}

void moveFile(const QString& from, const QString& to)
{
    retryWhileLocked(from, [&] { return platform::renameOver(from, to); });
}

void moveNewFile(const QString& from, const QString& to, const Task& task)
{
    retryWhileLocked(from, [&] { return platform::renameOver(from, to); }, task, std::chrono::minutes(1));
}

void removeFile(const QString& path)
{
    retryWhileLocked(path, [&] { return platform::deleteFile(path); });
}

void linkOrCopy(const QString& from, const QString& to)
{
    makeFolder(QFileInfo(to).path());
    if (const platform::FileError error =
            platform::hardLink(from, to) ? platform::FileError() : platform::copyFile(from, to))
        throw writeFailure(to, error.text);
}

void writeScratchFile(const QString& path, const QByteArray& bytes)
{
    makeFolder(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(bytes) != bytes.size())
        throw writeFailure(path, file.errorString());
}

bool isSameFile(const QString& left, const QString& right)
{
    std::error_code ignored;
    return std::filesystem::equivalent(QFileInfo(left).filesystemFilePath(), QFileInfo(right).filesystemFilePath(),
                                       ignored);
}

bool isLink(const QFileInfo& entry)
{
    return entry.isSymLink() || entry.isJunction();
}

bool isRealFolder(const QFileInfo& entry)
{
    return entry.isDir() && !isLink(entry);
}

// On Windows a folder cannot be removed while it is being listed, as by the dashboard or a virus scanner.
bool removeEmptyFolder(const QString& path)
{
    const QDeadlineTimer patience(platform::hostOs() == Os::Windows ? 1000 : 0);
    while (!QDir().rmdir(path)) {
        if (patience.hasExpired() || !isRealFolder(QFileInfo(path)) || !entriesOf(path).isEmpty())
            return false;
        QThread::msleep(20);
    }
    return true;
}

bool removeTree(const QString& path)
{
    // QDir("") is the current folder.
    if (path.isEmpty())
        return true;
    if (!isRealFolder(QFileInfo(path)))
        return !platform::deleteFile(path);
    for (const QFileInfo& entry : entriesOf(path))
        removeTree(entry.filePath());
    return removeEmptyFolder(path);
}

void removeEmptyTree(const QString& folder)
{
    if (!isRealFolder(QFileInfo(folder)))
        return;
    for (const QFileInfo& entry : entriesOf(folder))
        removeEmptyTree(entry.filePath());
    removeEmptyFolder(folder);
}

void keepOutOfGit(const QString& folder)
{
    if (const QString file = folder + "/.gitignore"; QFileInfo(file).size() == 0)
        writeScratchFile(file, "*\n");
}

QStringList subfolders(const QString& path, const QStringList& patterns)
{
    return entriesIn(path, patterns, QDir::Dirs);
}

QStringList filesIn(const QString& path, const QStringList& patterns)
{
    return entriesIn(path, patterns, QDir::Files);
}

QFileInfoList entriesOf(const QString& folder)
{
    return QDir(folder).entryInfoList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                                      QDir::Unsorted);
}

void walkFiles(const QString& folder, const std::function<void(const QFileInfo&)>& visit)
{
    for (const QFileInfo& entry : entriesOf(folder)) {
        if (isRealFolder(entry))
            walkFiles(entry.filePath(), visit);
        else
            visit(entry);
    }
}

bool isAbsentOrEmpty(const QString& folder)
{
    const QFileInfo info(folder);
    return info.isDir() ? info.isReadable() && entriesOf(folder).isEmpty() : !info.exists() && !info.isSymLink();
}

bool liesIn(const QString& path, const QString& folder)
{
    const auto sensitivity = platform::hostOs() == Os::Windows ? Qt::CaseInsensitive : Qt::CaseSensitive;
    return (QDir::cleanPath(path) + '/').startsWith(folder + '/', sensitivity);
}

bool liesInOneDrive(const QString& path)
{
    return std::ranges::any_of(std::array{"OneDrive", "OneDriveCommercial", "OneDriveConsumer"},
                               [&](const char* variable) {
                                   const QString folder = QDir::cleanPath(qEnvironmentVariable(variable));
                                   return !folder.isEmpty() && liesIn(path, folder);
                               });
}

QString realPath(const QString& path)
{
    const QString existing = nearestExistingFolder(path);
    return QDir::cleanPath(QFileInfo(existing).canonicalFilePath() + '/' + absolutePath(path).mid(existing.size()));
}

QString nearestExistingFolder(const QString& path)
{
    QString folder = absolutePath(path);
    while (!QFileInfo(folder).isDir() && QFileInfo(folder).path() != folder)
        folder = QFileInfo(folder).path();
    return folder;
}

// QStorageInfo knows nothing where the mount table lacks the volume, as in a chroot.
std::optional<qint64> freeBytes(const QString& path)
{
    std::error_code error;
    const auto space = std::filesystem::space(QFileInfo(nearestExistingFolder(path)).filesystemFilePath(), error);
    return error || space.capacity == 0 ? std::nullopt : std::optional(static_cast<qint64>(space.available));
}

QString absolutePath(const QString& path)
{
    QString plain = QDir::fromNativeSeparators(path);
    if (plain == "~" || plain.startsWith("~/"))
        plain.replace(0, 1, platform::homeFolder());
    return QDir::cleanPath(QFileInfo(plain).absoluteFilePath());
}

QString shownPath(const QString& path)
{
    return Location::parse(path).inWsl() ? path : QDir::toNativeSeparators(path);
}

} // namespace gearcheck
