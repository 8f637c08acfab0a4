#include "core/platform/Files.h"
#include "core/platform/InstallPlatform.h"
#include "core/platform/Locations.h"
#include "core/util/Task.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSet>

#include <cerrno>
#include <cstdio>

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

namespace gearcheck::platform {
namespace {

FileError lastError()
{
    const int number = errno;
    return {qt_error_string(number), number == EBUSY};
}

void syncFolder(const QString& folder, int (*sync)(int))
{
    const int descriptor = open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return;
    const int error = sync(descriptor) == 0 ? 0 : errno;
    close(descriptor);
    // Other errors only say that the file system has no such call.
    if (error == EIO || error == ENOSPC || error == EDQUOT)
        throw writeFailure(folder, qt_error_string(error));
}

QStringList filesUsedBy(const QString& process)
{
    QStringList files;
    for (const QByteArray& line : readFile(process + "/maps").value_or(QByteArray()).split('\n')) {
        if (const qsizetype start = line.indexOf('/'); start >= 0)
            files << QFile::decodeName(line.mid(start));
    }
    for (const QFileInfo& link : QDir(process + "/fd").entryInfoList(QDir::Files))
        files << link.symLinkTarget();
    return files;
}

} // namespace

// A name in the abstract socket namespace can be bound once. Nothing listens on it.
NamedLock::NamedLock(const QString& name) : m_handle(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0))
{
    const QByteArray key = "gearcheck-" + QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha256).toHex();
    sockaddr_un address{AF_UNIX};
    std::ranges::copy(key, &address.sun_path[1]);
    if (isHeld() && bind(static_cast<int>(m_handle), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
        close(static_cast<int>(std::exchange(m_handle, -1)));

    // Containers and hosts that share a home folder do not share that namespace, so also lock a byte in a file.
    const auto file = std::make_shared<QFile>(locations::state() + "/locks");
    if (!isHeld() || !file->open(QIODevice::ReadWrite))
        return;
    struct flock byte{F_WRLCK, SEEK_SET, key.right(7).toInt(nullptr, 16), 1};
    if (fcntl(file->handle(), F_OFD_SETLK, &byte) != 0 && (errno == EAGAIN || errno == EACCES))
        close(static_cast<int>(std::exchange(m_handle, -1)));
    m_lockFile = file;
}

NamedLock::~NamedLock()
{
    if (isHeld())
        close(static_cast<int>(m_handle));
}

FileError renameOver(const QString& from, const QString& to)
{
    return rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) == 0 ? FileError()
                                                                                               : lastError();
}

FileError deleteFile(const QString& path)
{
    return unlink(QFile::encodeName(path).constData()) == 0 || errno == ENOENT || errno == ENOTDIR ? FileError()
                                                                                                   : lastError();
}

// A rename fails between two mounts of one device, just as between two devices.
QString volumeOf(const QString& folder)
{
    struct statx status = {};
    statx(AT_FDCWD, QFile::encodeName(folder).constData(), 0, STATX_MNT_ID, &status);
    return QString("%1:%2 %3").arg(status.stx_dev_major).arg(status.stx_dev_minor).arg(status.stx_mnt_id);
}

void flushFiles(const QString& folder, const QStringList& /*files*/)
{
    syncFolder(folder, syncfs);
}

void flushFolder(const QString& folder)
{
    syncFolder(folder, fsync);
}

void flushAndDropCache(const QString& path)
{
    if (QFile file(path); file.open(QIODevice::ReadOnly)) {
        sync_file_range(file.handle(), 0, 0, SYNC_FILE_RANGE_WRITE_AND_WAIT);
        posix_fadvise(file.handle(), 0, 0, POSIX_FADV_DONTNEED);
    }
}

QList<HeldFile> heldFiles(const QStringList& files)
{
    QHash<QString, QString> realFolders;
    QHash<QString, QString> byRealPath;
    for (const QString& file : files) {
        const QFileInfo info(file);
        QString& folder = realFolders[info.path()];
        if (folder.isEmpty())
            folder = QFileInfo(info.path()).canonicalFilePath();
        byRealPath[folder + '/' + info.fileName()] = file;
    }
    QList<HeldFile> held;
    for (const QString& process : subfolders("/proc", {"[0-9]*"})) {
        for (const QString& used : filesUsedBy(process)) {
            if (const QString file = byRealPath.take(used); !file.isEmpty())
                held << HeldFile{file, readText(process + "/comm").trimmed() + " (" + process.section('/', -1) + ')'};
        }
    }
    return held;
}

} // namespace gearcheck::platform
