#include "core/platform/Platform.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>

#include <vector>

#include <windows.h>

#include <tlhelp32.h>
#include <winternl.h>

namespace gearcheck::platform {
namespace {

// Windows has no documented call for another process's command line, but this one has been there since 8.1.
QStringList argumentsOf(HANDLE process)
{
    constexpr auto commandLineClass = static_cast<PROCESSINFOCLASS>(60);
    constexpr ULONG longest = 1 << 17;
    std::vector<UNICODE_STRING> buffer(longest / sizeof(UNICODE_STRING));
    if (NtQueryInformationProcess(process, commandLineClass, buffer.data(), longest, nullptr) != 0)
        return {};
    const UNICODE_STRING& line = buffer.front();
    return QProcess::splitCommand(QString::fromWCharArray(line.Buffer, line.Length / 2));
}

QString programOf(HANDLE process)
{
    std::vector<wchar_t> path(1 << 15);
    auto size = static_cast<DWORD>(path.size());
    return QueryFullProcessImageNameW(process, 0, path.data(), &size) ? QString::fromWCharArray(path.data(), size)
                                                                      : QString();
}

template <class Value>
Value valueAt(HANDLE process, const char* address)
{
    Value value{};
    return ReadProcessMemory(process, address, static_cast<void*>(&value), sizeof(Value), nullptr) ? value : Value{};
}

QString textAt(HANDLE process, const void* address, std::size_t bytes)
{
    constexpr std::size_t mostBytes = 1 << 20;
    QString text(static_cast<qsizetype>(std::min(bytes, mostBytes) / 2), QChar(0));
    return ReadProcessMemory(process, address, text.data(), text.size() * 2, nullptr) ? text : QString();
}

// Both are only in the process's own parameter block. winternl.h does not name these fields, whose 64-bit offsets
// have been the same since Vista.
void addFolderAndEnvironment(RunningProgram& program, DWORD id)
{
    constexpr int folderOffset = 0x38;
    constexpr int variablesOffset = 0x80;
    constexpr int variablesSizeOffset = 0x3f0;
    HANDLE process = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ, FALSE, id);
    if (!process)
        return;
    const auto release = qScopeGuard([process] { CloseHandle(process); });
    PROCESS_BASIC_INFORMATION basics{};
    if (NtQueryInformationProcess(process, ProcessBasicInformation, &basics, sizeof basics, nullptr) != 0)
        return;
    const auto* parameters = valueAt<const char*>(process, reinterpret_cast<const char*>(basics.PebBaseAddress) +
                                                               offsetof(PEB, ProcessParameters));
    if (!parameters)
        return;
    const auto folder = valueAt<UNICODE_STRING>(process, parameters + folderOffset);
    program.workingFolder = QDir::cleanPath(textAt(process, folder.Buffer, folder.Length));
    const QString variables = textAt(process, valueAt<const char*>(process, parameters + variablesOffset),
                                     valueAt<std::size_t>(process, parameters + variablesSizeOffset));
    // An empty entry ends the list; older values may lie behind it.
    program.activeEnvironment = activeEnvironmentIn(variables.section(QString(2, QChar(0)), 0, 0).split(QChar(0)));
}

} // namespace

QList<RunningProgram> runningPrograms(const QRegularExpression& name)
{
    QList<RunningProgram> programs;
    HANDLE snapshot = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
    if (snapshot == INVALID_HANDLE_VALUE)
        return programs;
    const auto release = qScopeGuard([snapshot] { CloseHandle(snapshot); });
    PROCESSENTRY32W entry{sizeof entry};
    for (BOOL more = Process32FirstW(snapshot, &entry); more; more = Process32NextW(snapshot, &entry)) {
        if (!QString::fromWCharArray(entry.szExeFile).contains(name))
            continue;
        if (HANDLE process = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, entry.th32ProcessID)) {
            programs << RunningProgram{QStringList{programOf(process)} + argumentsOf(process).mid(1)};
            CloseHandle(process);
            addFolderAndEnvironment(programs.last(), entry.th32ProcessID);
        }
    }
    return programs;
}

} // namespace gearcheck::platform
