#include "core/platform/Files.h"
#include "core/platform/InstallPlatform.h"
#include "core/platform/Workers.h"
#include "core/platform/windows/FileAccess.h"

#include <QCryptographicHash>
#include <QDir>

#include <vector>

#include <windows.h>

namespace gearcheck::platform {
namespace {

// DeleteFile refuses every link of a library that is loaded through any of them. A POSIX-style delete without
// FILE_DISPOSITION_FORCE_IMAGE_SECTION_CHECK refuses only the last link. This needs NTFS and Windows 10 1809.
bool unlinkOnly(const std::wstring& name)
{
    constexpr auto fileDispositionInfoEx = static_cast<FILE_INFO_BY_HANDLE_CLASS>(21);
    constexpr DWORD deleteIt = 0x1;
    constexpr DWORD posixSemantics = 0x2;
    constexpr DWORD ignoreReadOnly = 0x10;
    HANDLE handle = CreateFileW(name.c_str(), DELETE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT, nullptr);
    if (handle == INVALID_HANDLE_VALUE)
        return false;
    DWORD flags = deleteIt | posixSemantics | ignoreReadOnly;
    const bool deleted = SetFileInformationByHandle(handle, fileDispositionInfoEx, &flags, sizeof flags) != 0;
    CloseHandle(handle);
    return deleted;
}

} // namespace

NamedLock::NamedLock(const QString& name)
{
    const QString key =
        R"(Global\gearcheck-)" + QCryptographicHash::hash(name.toLower().toUtf8(), QCryptographicHash::Sha256).toHex();
    HANDLE handle = CreateMutexW(nullptr, FALSE, key.toStdWString().c_str());
    if (handle && GetLastError() == ERROR_ALREADY_EXISTS)
        CloseHandle(handle);
    else if (handle)
        m_handle = reinterpret_cast<qintptr>(handle);
}

NamedLock::~NamedLock()
{
    if (isHeld())
        CloseHandle(reinterpret_cast<HANDLE>(m_handle)); // NOLINT(performance-no-int-to-ptr)
}

FileError renameOver(const QString& from, const QString& to)
{
    return MoveFileExW(extendedPath(from).c_str(), extendedPath(to).c_str(), MOVEFILE_REPLACE_EXISTING)
               ? FileError()
               : lastFileError();
}

FileError deleteFile(const QString& path)
{
    const std::wstring name = extendedPath(path);
    if (DeleteFileW(name.c_str()) || GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND)
        return {};
    // A link to a folder is removed as a folder is, which leaves its target alone.
    constexpr DWORD folderLink = FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT;
    if (const DWORD kind = GetFileAttributesW(name.c_str());
        kind != INVALID_FILE_ATTRIBUTES && (kind & folderLink) == folderLink)
        return RemoveDirectoryW(name.c_str()) ? FileError() : lastFileError();
    if (unlinkOnly(name))
        return {};
    SetFileAttributesW(name.c_str(), FILE_ATTRIBUTE_NORMAL); // it may be read-only
    return DeleteFileW(name.c_str()) ? FileError() : lastFileError();
}

QString volumeOf(const QString& folder)
{
    std::vector<wchar_t> root(1 << 15);
    const std::wstring path = QDir::toNativeSeparators(QFileInfo(folder).canonicalFilePath()).toStdWString();
    return GetVolumePathNameW(path.c_str(), root.data(), static_cast<DWORD>(root.size()))
               ? QString::fromWCharArray(root.data()).toLower()
               : folder;
}

// Only an administrator may flush a whole volume. Each file's flush mostly waits, so several run at once.
void flushFiles(const QString& folder, const QStringList& files)
{
    flushFolder(folder);
    constexpr int atOnce = 16;
    inParallel(files.size(), atOnce, {}, [&](qsizetype at, const Task&) { flushAndDropCache(files[at]); });
}

void flushAndDropCache(const QString& path)
{
    if (HANDLE handle = openShared(path, GENERIC_WRITE); handle != INVALID_HANDLE_VALUE) {
        const DWORD error = FlushFileBuffers(handle) ? ERROR_SUCCESS : GetLastError();
        CloseHandle(handle);
        // These two only say that the file system has no such call.
        if (error != ERROR_SUCCESS && error != ERROR_INVALID_FUNCTION && error != ERROR_NOT_SUPPORTED)
            throw writeFailure(path, qt_error_string(static_cast<int>(error)));
    }
}

void flushFolder(const QString& folder)
{
    HANDLE handle =
        CreateFileW(extendedPath(folder).c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle == INVALID_HANDLE_VALUE)
        return;
    FlushFileBuffers(handle);
    CloseHandle(handle);
}

} // namespace gearcheck::platform
