#include "core/platform/Platform.h"

#include <QDir>
#include <QProcess>

#include <algorithm>
#include <array>
#include <csignal>
#include <thread>
#include <utility>

#include <dlfcn.h>
#include <fcntl.h>
#include <malloc.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace gearcheck::platform {
namespace {

// A third of the main thread's share of a core: less would starve on a busy computer.
int lowNiceness()
{
    return getpriority(PRIO_PROCESS, getpid()) + 5;
}

// ninja gives each compiler a process group of its own.
QList<pid_t> groupsBelow(pid_t root)
{
    QMultiHash<pid_t, std::pair<pid_t, pid_t>> children; // the process and its group, by parent
    for (const QString& name : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs, QDir::Unsorted)) {
        QFile file("/proc/" + name + "/stat");
        const QByteArray line = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        const QByteArrayList fields = line.mid(line.lastIndexOf(')') + 1).split(' '); // "", state, parent, group
        children.insert(fields.value(2).toInt(), {name.toInt(), fields.value(3).toInt()});
    }
    QList<pid_t> groups;
    for (QList<pid_t> parents{root}; !parents.isEmpty();) {
        for (const auto& [child, group] : children.values(parents.takeLast())) {
            parents << child;
            if (group == child)
                groups << group;
        }
    }
    return groups;
}

} // namespace

struct ChildGuard::State {
    QProcess* process = nullptr;
    pid_t group = 0;
    std::array<int, 2> lifeline{-1, -1}; // a pipe that only this process holds
};

ChildGuard::ChildGuard(QProcess& unstarted, bool lowPriority) : m_state(std::make_unique<State>(State{&unstarted}))
{
    std::ignore = pipe2(m_state->lifeline.data(), O_CLOEXEC);
    unstarted.setChildProcessModifier([lowPriority, niceness = lowNiceness(), lifeline = m_state->lifeline] {
        // Not setsid(): Linux may share the cores equally among sessions, whatever their priorities.
        setpgid(0, 0);
        if (const int terminal = open("/dev/tty", O_RDONLY | O_NONBLOCK); terminal >= 0) {
            ioctl(terminal, TIOCNOTTY); // otherwise a password prompt would suspend the child forever
            close(terminal);
        }
        if (lowPriority)
            setpriority(PRIO_PROCESS, 0, niceness);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        // PDEATHSIG misses grandchildren. This makes the kernel signal the whole process group when the pipe closes.
        for (const int end : lifeline) {
            fcntl(end, F_SETOWN, -getpid());
            fcntl(end, F_SETSIG, SIGKILL);
            fcntl(end, F_SETFL, O_ASYNC);
        }
    });
}

ChildGuard::~ChildGuard()
{
    killAll();
    std::ranges::for_each(m_state->lifeline, close);
}

void ChildGuard::childStarted()
{
    m_state->group = static_cast<pid_t>(m_state->process->processId());
}

int ChildGuard::startError(const QString& /*words*/)
{
    return 0;
}

void ChildGuard::killAll()
{
    const pid_t own = std::exchange(m_state->group, 0);
    if (own <= 0)
        return;
    if (m_state->process->state() == QProcess::Running) {
        kill(-own, SIGSTOP); // so that it starts no more
        for (const pid_t group : groupsBelow(own))
            kill(-group, SIGKILL);
    }
    kill(-own, SIGKILL);
}

void onInterrupt(std::function<void()> handler)
{
    // A signal handler may do little more than write to a pipe.
    static std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        return;
    std::thread([handler = std::move(handler)] {
        for (char byte = 0; read(ends[0], &byte, 1) != 0;)
            handler();
    }).detach();
    struct sigaction action = {};
    action.sa_handler = [](int) { std::ignore = write(ends[1], "", 1); };
    action.sa_flags = SA_RESTART;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        sigaction(signal, &action, nullptr);
}

bool isInteractive()
{
    return isatty(STDIN_FILENO) != 0 && errorsGoToTerminal();
}

bool errorsGoToTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

bool showsColour(int descriptor)
{
    return isatty(descriptor) != 0 && qEnvironmentVariable("TERM", "dumb") != "dumb";
}

bool hasDisplay()
{
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

void crashQuietly()
{
    const rlimit noCoreFile{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreFile);
}

void lowerThreadPriority()
{
    setpriority(PRIO_PROCESS, 0, lowNiceness()); // on Linux, each thread has its own
}

bool threadsEndSafely()
{
    return true;
}

void prepareProgram()
{
    // A reader that goes away, such as `head`, must not end an install halfway.
    std::ignore = std::signal(SIGPIPE, [](int) {});
#ifdef M_ARENA_MAX
    // Otherwise glibc gives each worker its own heap, and each heap stays at its peak size.
    mallopt(M_ARENA_MAX, 1);
#endif
}

LoadedLibrary loadDriverLibrary(DriverLibrary library)
{
    const char* name = library == DriverLibrary::Cuda ? "libcuda.so.1" : "libnvidia-ml.so.1";
    if (void* handle = dlopen(name, RTLD_NOW))
        return {handle};
    // The loader's message begins with the file that it could not find, which may be a dependency.
    const QString error = QString::fromLocal8Bit(dlerror());
    return {nullptr, error.startsWith(QString(name) + ':'), error};
}

void* findSymbol(const LoadedLibrary& library, const char* name)
{
    return dlsym(library.handle, name);
}

} // namespace gearcheck::platform
