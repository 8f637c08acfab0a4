#include "core/platform/SharedFiles.h"

#include <QScopeGuard>

#include <array>
#include <cerrno>
#include <cstring>

#include <fcntl.h>
#include <linux/fiemap.h>
#include <linux/fs.h>
#include <sys/ioctl.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

namespace gearcheck::platform {
namespace {

// Returns errno, or 0.
int duplicate(const QString& from, const QString& to, bool mayCopy)
{
    const int source = open(QFile::encodeName(from).constData(), O_RDONLY | O_CLOEXEC);
    if (source < 0)
        return errno;
    const auto closeSource = qScopeGuard([source] { close(source); });
    struct stat status = {};
    fstat(source, &status);
    const QByteArray name = QFile::encodeName(to);
    const mode_t mode = (status.st_mode & S_IXUSR) != 0 ? 0777 : 0666;
    const int target = open(name.constData(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (target < 0)
        return errno;
    int error = ioctl(target, FICLONE, source) == 0 ? 0 : errno;
    if (error != 0 && mayCopy) {
        ssize_t sent = 1;
        for (off_t offset = 0; offset < status.st_size && sent > 0;)
            sent = sendfile(target, source, &offset, static_cast<std::size_t>(status.st_size - offset));
        error = sent < 0 ? errno : 0;
    }
    if (close(target) != 0 && error == 0)
        error = errno;
    if (error != 0)
        unlink(name.constData());
    return error;
}

// The first extent stands for the file.
bool sharesBlocks(const QString& path)
{
    QFile file(path);
    alignas(fiemap) std::array<char, sizeof(fiemap) + sizeof(fiemap_extent)> buffer{};
    auto* map = reinterpret_cast<fiemap*>(buffer.data());
    map->fm_length = FIEMAP_MAX_OFFSET;
    map->fm_extent_count = 1;
    if (!file.open(QIODevice::ReadOnly) || ioctl(file.handle(), FS_IOC_FIEMAP, map) != 0)
        return false;
    fiemap_extent first = {};
    std::memcpy(&first, &buffer[sizeof(fiemap)], sizeof first);
    return (first.fe_flags & FIEMAP_EXTENT_SHARED) != 0;
}

} // namespace

bool cloneFile(const QString& from, const QString& to)
{
    return duplicate(from, to, false) == 0;
}

bool hardLink(const QString& from, const QString& to)
{
    return link(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) == 0;
}

FileError copyFile(const QString& from, const QString& to)
{
    const int error = duplicate(from, to, true);
    return error == 0 ? FileError() : FileError{qt_error_string(error)};
}

void guardAgainstWrites(const QString& path)
{
    const QByteArray name = QFile::encodeName(path);
    if (struct stat status = {}; stat(name.constData(), &status) == 0 && (status.st_mode & 0222) != 0)
        chmod(name.constData(), status.st_mode & 0555);
}

DiskUse diskUseOf(const QString& path)
{
    constexpr off_t worthAsking = 64 << 10;
    struct stat status = {};
    if (lstat(QFile::encodeName(path).constData(), &status) != 0 || !S_ISREG(status.st_mode))
        return {};
    return {QString("%1:%2").arg(status.st_dev).arg(status.st_ino), static_cast<qint64>(status.st_nlink),
            status.st_size >= worthAsking && sharesBlocks(path) ? 0 : status.st_size};
}

} // namespace gearcheck::platform
