#include "core/platform/windows/FileAccess.h"

#include "core/platform/Platform.h"

#include <QDir>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace gearcheck::platform {

std::wstring extendedPath(const QString& path)
{
    const QString native = QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    return (native.startsWith(R"(\\)") ? R"(\\?\UNC)" + native.mid(1) : R"(\\?\)" + native).toStdWString();
}

// A file that a virus scanner has open, or whose deletion it delays, can also give "access denied".
FileError lastFileError()
{
    const DWORD number = GetLastError();
    return {qt_error_string(static_cast<int>(number)) + QString(" (%1)").arg(number),
            number == ERROR_SHARING_VIOLATION || number == ERROR_LOCK_VIOLATION || number == ERROR_ACCESS_DENIED};
}

void* openShared(const QString& path, unsigned long access)
{
    return CreateFileW(extendedPath(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
}

// QFile leaves out FILE_SHARE_DELETE, and pip would then fail to remove the file.
bool openWithoutLocking(QFile& file)
{
    HANDLE handle = openShared(file.fileName(), GENERIC_READ);
    if (handle == INVALID_HANDLE_VALUE)
        return false;
    const int descriptor = _open_osfhandle(reinterpret_cast<intptr_t>(handle), _O_RDONLY | _O_BINARY);
    if (descriptor < 0) {
        CloseHandle(handle);
        return false;
    }
    if (file.open(descriptor, QIODevice::ReadOnly, QFileDevice::AutoCloseHandle))
        return true;
    _close(descriptor);
    return false;
}

// 0x40000 means "recall on open" only in a folder's listing. Elsewhere it marks a file with extended attributes.
bool marksPlaceholder(unsigned long attributes)
{
    constexpr DWORD recallOnDataAccess = 0x400000;
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & (FILE_ATTRIBUTE_OFFLINE | recallOnDataAccess)) != 0;
}

bool isPlaceholder(const QString& path)
{
    return marksPlaceholder(GetFileAttributesW(extendedPath(path).c_str()));
}

} // namespace gearcheck::platform
