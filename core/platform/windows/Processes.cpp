#include "core/platform/Platform.h"

#include <QProcess>

#include <cstdlib>

#include <windows.h>

namespace gearcheck::platform {
namespace {

bool isConsole(DWORD stream)
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

} // namespace

struct ChildGuard::State {
    HANDLE job = nullptr;
    const PROCESS_INFORMATION* child = nullptr;
};

ChildGuard::ChildGuard(QProcess& unstarted, bool /*lowPriority*/)
    : m_state(std::make_unique<State>(State{CreateJobObjectW(nullptr, nullptr)}))
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(m_state->job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    // Suspended, so that it cannot start a grandchild before it is in the job.
    unstarted.setCreateProcessArgumentsModifier([state = m_state.get()](QProcess::CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_SUSPENDED | CREATE_NO_WINDOW;
        state->child = arguments->processInformation;
    });
    // With no runtime present, the Python install manager's python.exe would install one.
    QProcessEnvironment variables = unstarted.processEnvironment();
    variables.insert("PYTHON_MANAGER_AUTOMATIC_INSTALL", "false");
    unstarted.setProcessEnvironment(variables);
}

ChildGuard::~ChildGuard()
{
    CloseHandle(m_state->job);
}

void ChildGuard::childStarted()
{
    AssignProcessToJobObject(m_state->job, m_state->child->hProcess);
    ResumeThread(m_state->child->hThread);
}

void ChildGuard::killAll()
{
    TerminateJobObject(m_state->job, 1);
}

// QProcess keeps only the system's localized error message, not the code.
int ChildGuard::startError(const QString& words)
{
    constexpr int refusedByAppControl = 4551; // ERROR_SYSTEM_INTEGRITY_POLICY_VIOLATION
    constexpr int heldForAVirus = 225;        // ERROR_VIRUS_INFECTED
    for (const int number :
         std::initializer_list<int>{refusedByAppControl, ERROR_ACCESS_DISABLED_BY_POLICY, heldForAVirus,
                                    ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION, ERROR_FILE_NOT_FOUND}) {
        if (words.contains(qt_error_string(number)))
            return number;
    }
    return 0;
}

void onInterrupt(std::function<void()> handler)
{
    static std::function<void()> stored;
    stored = std::move(handler);
    SetConsoleCtrlHandler(
        [](DWORD event) -> BOOL {
            stored();
            // When its window is closed, the process ends as soon as this returns, or after five seconds.
            if (event == CTRL_CLOSE_EVENT)
                Sleep(INFINITE);
            return TRUE;
        },
        TRUE);
}

bool isInteractive()
{
    return isConsole(STD_INPUT_HANDLE) && errorsGoToTerminal();
}

bool errorsGoToTerminal()
{
    return isConsole(STD_ERROR_HANDLE);
}

bool showsColour(int descriptor)
{
    HANDLE console = GetStdHandle(descriptor == 1 ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) != 0 &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool hasDisplay()
{
    return true;
}

void crashQuietly()
{
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    SetUnhandledExceptionFilter([](EXCEPTION_POINTERS*) -> LONG { return EXCEPTION_EXECUTE_HANDLER; });
}

// Windows already favours the thread of a window.
void lowerThreadPriority() {}

// With MinGW, Qt's thread_local values are destroyed after their storage is freed, and a thread that ended can then
// keep the program from exiting.
bool threadsEndSafely()
{
    return false;
}

void prepareProgram()
{
    CreateMutexW(nullptr, FALSE, L"Gearcheck-running"); // gearcheck.nsi looks for this name
    static const UINT usersCodePage = GetConsoleOutputCP();
    if (usersCodePage != 0 && SetConsoleOutputCP(CP_UTF8))
        std::ignore = std::atexit([] { SetConsoleOutputCP(usersCodePage); });
}

LoadedLibrary loadDriverLibrary(DriverLibrary library)
{
    SetDllDirectoryW(L""); // takes the current folder out of the search
    QStringList names{library == DriverLibrary::Cuda ? "nvcuda.dll" : "nvml.dll"};
    // Drivers from before DCH keep NVML off the path.
    if (library == DriverLibrary::Management)
        names << qEnvironmentVariable("ProgramW6432") + R"(\NVIDIA Corporation\NVSMI\nvml.dll)";
    for (const QString& name : names) {
        const std::wstring wide = name.toStdWString();
        if (HMODULE module = LoadLibraryW(wide.c_str()))
            return {module};
        // Error 126 may also mean that one of its own dependencies is missing.
        const DWORD error = GetLastError();
        if (SearchPathW(nullptr, wide.c_str(), nullptr, 0, nullptr, nullptr) != 0)
            return {nullptr, false, QString("%1: error %2").arg(name, QString::number(error))};
    }
    return {nullptr, true, names.first() + ": not found"};
}

void* findSymbol(const LoadedLibrary& library, const char* name)
{
    return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(library.handle), name));
}

} // namespace gearcheck::platform
