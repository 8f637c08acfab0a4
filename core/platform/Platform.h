#pragma once

#include "core/pep/Version.h"
#include "core/util/Json.h"

#include <QProcessEnvironment>
#include <QStringList>

#include <functional>
#include <memory>
#include <optional>

class QFile;
class QProcess;
class QRegularExpression;

// The platform layer: the only interface to the operating system. linux/ and windows/ each implement all of it.
namespace gearcheck {

enum class Os { Linux, Windows, Wsl2 };

GEARCHECK_DECLARE_JSON(Os)

namespace platform {

// Hardware and installed software

Os hostOs();
bool isWsl1();
bool isInContainer();
Version glibcVersion();                     // invalid on Windows
Version vcRuntimeVersion();                 // invalid on Linux; "0" where Windows has none
Version vcRuntimeIn(const QString& folder); // an app-local copy, which takes priority; invalid if none
bool longPathsEnabled();
bool smartAppControlIsOn();
QString certificateBundle(); // empty where libcurl uses the system's store by itself

struct PciCard {
    QString address; // 0000:01:00.0
    int deviceId = 0;
    QString name;
    QString boundDriver; // the kernel driver or service bound to the GPU
    Version driverVersion;
    QString problem;
};

// NVIDIA's display and 3D controllers, with or without a driver. No value: the bus cannot be read.
std::optional<QList<PciCard>> nvidiaPciCards();

// The names of AMD's and Intel's GPUs.
QStringList otherGpus();

// Candidate locations; callers check which exist.
QStringList toolkitFolders();
QStringList cudnnFolders();
QStringList msvcToolsetFolders();
QStringList systemLibraryFolders();
QString loaderCacheFile();
QStringList condaRoots();
QStringList environmentParentFolders(); // folders of environments or Pythons: Poetry's, pyenv's, uv's
QStringList localDrives();              // their roots; none on Linux
QStringList pipConfigFiles();           // later files overrule earlier ones

struct SystemPython {
    QString prefix;
    QString interpreter;
    Version version;
    QStringList packageFolders; // the user site first
};

// The Python installed directly in this folder, such as an embedded one.
std::optional<SystemPython> pythonIn(const QString& prefix);

// The system's Pythons, found without running any of them.
QList<SystemPython> systemPythons();

// Folder layout

QString homeFolder();
QString stateFolder();
QString cacheFolder();
QString environmentsFolder();
QString jupyterFolder();
QString executableName(const QString& name);
QString interpreterIn(const QString& prefix, bool conda);
QString scriptsIn(const QString& prefix);
QString packagesIn(const QString& prefix, const Version& python);
QString userSite(const Version& python);
QStringList activationPath(const QString& prefix, bool conda);

// Files

bool openWithoutLocking(QFile& file);    // read-only; others may write or delete it meanwhile
bool isPlaceholder(const QString& path); // reading it would make OneDrive download it

// Processes

// Kills a child process and its descendants when this object is destroyed or this process ends.
class ChildGuard {
public:
    // `lowPriority` leaves CPU time for the UI and downloads. Windows already favours those.
    ChildGuard(QProcess& unstarted, bool lowPriority);
    ~ChildGuard();
    Q_DISABLE_COPY_MOVE(ChildGuard)

    void childStarted();
    void killAll();
    // The system error code behind QProcess's failed-to-start message; 0 if it is not known.
    static int startError(const QString& words);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

struct RunningProgram {
    QStringList arguments; // the program first
    QString workingFolder;
    QString activeEnvironment;
};

QString activeEnvironmentIn(const QStringList& variables); // each as NAME=value

// The user's processes whose program name matches.
QList<RunningProgram> runningPrograms(const QRegularExpression& name);

// False if no terminal program could be started.
bool openTerminal(const QString& prefix, bool conda, QProcessEnvironment activated, const QString& folder);

// Calls the handler, on another thread, for Ctrl+C or a request to end.
void onInterrupt(std::function<void()> handler);
bool isInteractive();
bool errorsGoToTerminal();
bool showsColour(int descriptor); // 1 or 2
bool hasDisplay();

// Keeps a crash from raising the system's own dialog.
void crashQuietly();

// Every program calls this first. It sets up a UTF-8 console and the mutex by which the installer sees it running.
void prepareProgram();

// False: a thread that has used Qt must live until the program exits.
bool threadsEndSafely();
// For the rest of its life, this thread leaves CPU time for the UI.
void lowerThreadPriority();

// NVIDIA's driver libraries (CUDA and NVML), found by the usual search. They stay loaded until the process ends.

enum class DriverLibrary { Cuda, Management };

struct LoadedLibrary {
    void* handle = nullptr;
    bool absent = false; // as opposed to present but unloadable
    QString error;
};

LoadedLibrary loadDriverLibrary(DriverLibrary library);
void* findSymbol(const LoadedLibrary& library, const char* name);

} // namespace platform
} // namespace gearcheck
