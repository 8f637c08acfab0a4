// Preloaded into Gearcheck and its children, this counts their changes to folders and strikes at a chosen one.
// FAULT_COUNTER names the file with the count. FAULT_KILL_AT ends Gearcheck with SIGKILL before that change.
// FAULT_FAIL_AT lets the first rename from then on find the disk full. Paths that hold FAULT_IGNORE do not count.
// FAULT_KERNEL is the release that uname() tells; the marks of a container are then hidden.
// FAULT_HELD lists parts of paths, between colons, that a virus scanner holds. No folder can be renamed to such a path,
// and a file only at the third try. FAULT_HELD_LOG gets each refusal.

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string_view>

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/utsname.h>
#include <unistd.h>

namespace {

struct Shared {
    std::atomic<long> count;
    std::atomic<long> firstProcess;
    std::atomic<bool> failed;
};

Shared* shared()
{
    static Shared* const mapped = [] {
        const char* path = getenv("FAULT_COUNTER");
        const int file = path ? open(path, O_RDWR | O_CLOEXEC) : -1;
        void* memory = mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
        return memory == MAP_FAILED ? nullptr : static_cast<Shared*>(memory);
    }();
    return mapped;
}

[[gnu::constructor]] void noteFirstProcess()
{
    if (long none = 0; shared())
        shared()->firstProcess.compare_exchange_strong(none, syscall(SYS_getpid));
}

long setting(const char* name)
{
    const char* text = getenv(name);
    return text ? strtol(text, nullptr, 10) : 0;
}

// True if the change must fail.
bool strikes(const char* path, bool mayFail)
{
    constexpr int sigkill = 9;
    const char* ignored = getenv("FAULT_IGNORE");
    if (!shared() || strstr(path, "cache/") || strstr(path, "__pycache__") || (ignored && strstr(path, ignored)))
        return false;
    const long count = ++shared()->count;
    if (count == setting("FAULT_KILL_AT")) {
        syscall(SYS_kill, shared()->firstProcess.load(), sigkill);
        syscall(SYS_kill, syscall(SYS_getpid), sigkill);
    }
    const long failAt = setting("FAULT_FAIL_AT");
    return mayFail && failAt > 0 && count >= failAt && !shared()->failed.exchange(true);
}

bool isHeld(const char* from, const char* to)
{
    static std::atomic<int> tries;
    const char* list = getenv("FAULT_HELD");
    bool named = false;
    for (std::string_view parts = list ? list : ""; !parts.empty() && !named;) {
        const std::string_view part = parts.substr(0, parts.find(':'));
        named = std::string_view(to).find(part) != std::string_view::npos;
        parts.remove_prefix(std::min(part.size() + 1, parts.size()));
    }
    struct stat status = {};
    if (!named || lstat(from, &status) != 0 || (!S_ISDIR(status.st_mode) && ++tries % 3 == 0))
        return false;
    const char* log = getenv("FAULT_HELD_LOG");
    const int file = open(log ? log : "/dev/null", O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    dprintf(file, "%s\n", to);
    close(file);
    return true;
}

template <class... Arguments>
int change(const char* name, const char* path, Arguments... arguments)
{
    if (strikes(path, strcmp(name, "rename") == 0)) {
        errno = ENOSPC;
        return -1;
    }
    return reinterpret_cast<int (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

} // namespace

// The C library declares these names itself, so only the symbols have them.
namespace faulty {

int rename(const char* from, const char* to) asm("rename");
int uname(utsname* name) asm("uname");
int access(const char* path, int mode) asm("access");
int unlink(const char* path) asm("unlink");
int mkdir(const char* path, unsigned mode) asm("mkdir");
int rmdir(const char* path) asm("rmdir");
int symlink(const char* from, const char* to) asm("symlink");
int link(const char* from, const char* to) asm("link");
int linkat(int fromFolder, const char* from, int toFolder, const char* to, int flags) asm("linkat");

int rename(const char* from, const char* to)
{
    if (isHeld(from, to)) {
        errno = EBUSY;
        return -1;
    }
    return change("rename", to, from, to);
}

int uname(utsname* name)
{
    const long result = syscall(SYS_uname, name);
    if (const char* release = getenv("FAULT_KERNEL"))
        strncpy(&name->release[0], release, sizeof name->release - 1);
    return static_cast<int>(result);
}

int access(const char* path, int mode)
{
    const bool hidden = getenv("FAULT_KERNEL") && (strstr(path, "/.dockerenv") || strstr(path, "/.containerenv"));
    return static_cast<int>(syscall(SYS_access, hidden ? "/nowhere/at/all" : path, mode));
}

int unlink(const char* path)
{
    return change("unlink", path, path);
}

int mkdir(const char* path, unsigned mode)
{
    return change("mkdir", path, path, mode);
}

int rmdir(const char* path)
{
    return change("rmdir", path, path);
}

int link(const char* from, const char* to)
{
    return change("link", to, from, to);
}

int symlink(const char* from, const char* to)
{
    return change("symlink", to, from, to);
}

int linkat(int fromFolder, const char* from, int toFolder, const char* to, int flags)
{
    return change("linkat", to, fromFolder, from, toFolder, to, flags);
}

} // namespace faulty
