#include "core/platform/SharedFiles.h"
#include "core/platform/windows/FileAccess.h"

#include <QDir>
#include <QOperatingSystemVersion>

#include <array>

#include <windows.h>

#include <aclapi.h>

namespace gearcheck::platform {
namespace {

// From Windows 11 24H2 on, CopyFile clones the blocks where the volume can, as on a Dev Drive.
bool copyingClones(const QString& from, const QString& to)
{
    constexpr int firstBuild = 26100;
    constexpr DWORD supportsBlockRefcounting = 0x08000000;
    if (QOperatingSystemVersion::current().microVersion() < firstBuild)
        return false;
    const QString volume = volumeOf(QFileInfo(from).path());
    DWORD abilities = 0;
    return GetVolumeInformationW(volume.toStdWString().c_str(), nullptr, 0, nullptr, nullptr, &abilities, nullptr, 0) &&
           (abilities & supportsBlockRefcounting) != 0 && volume == volumeOf(QFileInfo(to).path());
}

} // namespace

bool cloneFile(const QString& from, const QString& to)
{
    return copyingClones(from, to) && !copyFile(from, to);
}

bool hardLink(const QString& from, const QString& to)
{
    return CreateHardLinkW(extendedPath(to).c_str(), extendedPath(from).c_str(), nullptr) != 0;
}

// A copy takes its folder's rights, so it has no guard.
FileError copyFile(const QString& from, const QString& to)
{
    return CopyFileW(extendedPath(from).c_str(), extendedPath(to).c_str(), TRUE) ? FileError() : lastFileError();
}

// The read-only attribute would also stop pip and shutil.rmtree from deleting the file, so this denies only writing.
void guardAgainstWrites(const QString& path)
{
    std::wstring name = extendedPath(path);
    alignas(SID) std::array<BYTE, SECURITY_MAX_SID_SIZE> everyone{};
    auto size = static_cast<DWORD>(everyone.size());
    PACL before = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (!CreateWellKnownSid(WinWorldSid, nullptr, everyone.data(), &size) ||
        GetNamedSecurityInfoW(name.c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr, &before,
                              nullptr, &descriptor) != ERROR_SUCCESS)
        return;
    EXPLICIT_ACCESS_W denial{FILE_WRITE_DATA | FILE_APPEND_DATA, DENY_ACCESS, NO_INHERITANCE};
    BuildTrusteeWithSidW(&denial.Trustee, everyone.data());
    // A volume without ACLs gives none, and a list that only denies would lock everyone out.
    if (PACL after = nullptr; before && SetEntriesInAclW(1, &denial, before, &after) == ERROR_SUCCESS) {
        SetNamedSecurityInfoW(name.data(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr, after, nullptr);
        LocalFree(after);
    }
    LocalFree(descriptor);
}

DiskUse diskUseOf(const QString& path)
{
    HANDLE handle = CreateFileW(extendedPath(path).c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                nullptr, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT, nullptr);
    if (handle == INVALID_HANDLE_VALUE)
        return {};
    BY_HANDLE_FILE_INFORMATION file{};
    const bool known = GetFileInformationByHandle(handle, &file) != 0;
    CloseHandle(handle);
    if (!known)
        return {};
    return {QString("%1:%2:%3").arg(file.dwVolumeSerialNumber).arg(file.nFileIndexHigh).arg(file.nFileIndexLow),
            file.nNumberOfLinks, qint64{file.nFileSizeHigh} << 32 | file.nFileSizeLow};
}

} // namespace gearcheck::platform
