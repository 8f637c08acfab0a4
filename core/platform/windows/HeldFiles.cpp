#include "core/platform/SharedFiles.h"
#include "core/platform/windows/FileAccess.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>

#include <array>
#include <optional>
#include <vector>

#include <windows.h>

#include <psapi.h>
#include <restartmanager.h>

namespace gearcheck::platform {
namespace {

// Whether another handle, or a loaded image, denies this access.
bool isDenied(const QString& path, DWORD access)
{
    HANDLE handle = openShared(path, access);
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

// Folders are resolved, for short names and junctions. The file is not, since that could lead to another of its links.
QString keyOfProgram(const QString& path)
{
    const QFileInfo file(QString(path).remove(R"(\\?\)"));
    return QString(QFileInfo(file.path()).canonicalFilePath() + '/' + file.fileName()).toLower();
}

QString pathOfModule(HANDLE process, HMODULE module)
{
    std::array<wchar_t, 2048> path{};
    const DWORD length = K32GetModuleFileNameExW(process, module, path.data(), static_cast<DWORD>(path.size()));
    return QString::fromWCharArray(path.data(), length);
}

// Each running program and library by the path that it was loaded from, with its process. Only the loader's own list
// tells one hard link from another.
QMultiHash<QString, HeldFile> loadedModulesByName()
{
    std::vector<DWORD> processes(8192);
    std::vector<HMODULE> modules(4096);
    DWORD bytes = 0;
    K32EnumProcesses(processes.data(), static_cast<DWORD>(processes.size() * sizeof(DWORD)), &bytes);
    processes.resize(bytes / sizeof(DWORD));
    QMultiHash<QString, HeldFile> loaded;
    for (const DWORD id : processes) {
        HANDLE process = OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, id);
        if (!process)
            continue;
        const QString holder = QFileInfo(pathOfModule(process, nullptr)).fileName() + QString(" (%1)").arg(id);
        if (!K32EnumProcessModules(process, modules.data(), static_cast<DWORD>(modules.size() * sizeof(void*)), &bytes))
            bytes = 0;
        for (std::size_t at = 0; at < std::min(modules.size(), bytes / sizeof(void*)); ++at) {
            const QString path = pathOfModule(process, modules[at]);
            loaded.insert(QFileInfo(path).fileName().toLower(), {path, holder});
        }
        CloseHandle(process);
    }
    return loaded;
}

} // namespace

QList<HeldFile> heldFiles(const QStringList& files)
{
    static const QRegularExpression program(R"(\.(dll|pyd|exe)$)", QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype mostNamed = 5; // Restart Manager is slow
    std::optional<QMultiHash<QString, HeldFile>> loaded;
    QList<HeldFile> held;
    for (const QString& file : files) {
        // A loaded library may be renamed, but not written. If it has several links, that says nothing about this one.
        const bool isProgram = file.contains(program);
        if (isDenied(file, isProgram && diskUseOf(file).links == 1 ? DELETE | GENERIC_WRITE : DELETE)) {
            held << HeldFile{file, held.size() < mostNamed ? holderOf(file) : QString()};
        } else if (isProgram) {
            if (!loaded)
                loaded = loadedModulesByName();
            const QList<HeldFile> namesakes = loaded->values(QFileInfo(file).fileName().toLower());
            const auto same = std::ranges::find_if(
                namesakes, [&](const HeldFile& one) { return keyOfProgram(one.path) == keyOfProgram(file); });
            if (same != namesakes.end())
                held << HeldFile{file, same->holder};
        }
    }
    return held;
}

} // namespace gearcheck::platform
