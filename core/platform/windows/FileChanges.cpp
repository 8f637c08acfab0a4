#include "core/platform/Files.h"
#include "core/platform/InstallPlatform.h"
#include "core/platform/Workers.h"
#include "core/platform/windows/FileAccess.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

#include <array>
#include <vector>

#include <windows.h>

#include <restartmanager.h>

namespace gearcheck::platform {
namespace {

// A file that a virus scanner has open, or whose deletion it delays, can also give "access denied".
FileError lastError()
{
    const DWORD number = GetLastError();
    return {qt_error_string(static_cast<int>(number)) + QString(" (%1)").arg(number),
            number == ERROR_SHARING_VIOLATION || number == ERROR_LOCK_VIOLATION || number == ERROR_ACCESS_DENIED};
}

HANDLE openToWrite(const QString& path, DWORD access)
{
    return CreateFileW(extendedPath(path).c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
}

bool isHeld(const QString& path)
{
    static const QRegularExpression program(R"(\.(dll|pyd|exe)$)", QRegularExpression::CaseInsensitiveOption);
    // A loaded library may be renamed, but not written.
    HANDLE handle = openToWrite(path, path.contains(program) ? DELETE | GENERIC_WRITE : DELETE);
    if (handle == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(handle);
    return false;
}

QString holderOf(const QString& path)
{
    DWORD session = 0;
    std::array<WCHAR, CCH_RM_SESSION_KEY + 1> key{};
    if (RmStartSession(&session, 0, key.data()) != ERROR_SUCCESS)
        return {};
    const std::wstring native = QDir::toNativeSeparators(path).toStdWString();
    LPCWSTR name = native.c_str();
    std::vector<RM_PROCESS_INFO> processes(32);
    UINT needed = 0;
    auto count = static_cast<UINT>(processes.size());
    DWORD reasons = 0;
    const bool listed = RmRegisterResources(session, 1, &name, 0, nullptr, 0, nullptr) == ERROR_SUCCESS &&
                        RmGetList(session, &needed, &count, processes.data(), &reasons) == ERROR_SUCCESS;
    RmEndSession(session);
    const RM_PROCESS_INFO& first = processes.front();
    return listed && count > 0 && first.Process.dwProcessId != 0
               ? QString::fromWCharArray(&first.strAppName[0]) + QString(" (%1)").arg(first.Process.dwProcessId)
               : QString();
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
    return MoveFileExW(extendedPath(from).c_str(), extendedPath(to).c_str(), MOVEFILE_REPLACE_EXISTING) ? FileError()
                                                                                                        : lastError();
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
        return RemoveDirectoryW(name.c_str()) ? FileError() : lastError();
    SetFileAttributesW(name.c_str(), FILE_ATTRIBUTE_NORMAL); // it may be read-only
    return DeleteFileW(name.c_str()) ? FileError() : lastError();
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
    if (HANDLE handle = openToWrite(path, GENERIC_WRITE); handle != INVALID_HANDLE_VALUE) {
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

QList<HeldFile> heldFiles(const QStringList& files)
{
    constexpr qsizetype mostNamed = 5; // Restart Manager is slow
    QList<HeldFile> held;
    for (const QString& file : files) {
        if (isHeld(file))
            held << HeldFile{file, held.size() < mostNamed ? holderOf(file) : QString()};
    }
    return held;
}

} // namespace gearcheck::platform
