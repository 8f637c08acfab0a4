#pragma once

#include "core/base/Json.h"
#include "core/base/Version.h"

#include <QProcessEnvironment>
#include <QStringList>

#include <functional>
#include <memory>
#include <optional>

class QFile;
class QProcess;
class QRegularExpression;

// The one seam to the operating system. linux/ and windows/ each implement all of it.
namespace gearcheck {

enum class Os { Linux, Windows, Wsl2 };

GEARCHECK_DECLARE_JSON(Os)

namespace platform {

// What this computer has

Os hostOs();
bool isWsl1();
bool isInContainer();
Version glibcVersion();                     // invalid on Windows
Version vcRuntimeVersion();                 // invalid on Linux; "0" where Windows has none
Version vcRuntimeIn(const QString& folder); // a program's own copy, which wins; invalid if it has none
bool longPathsEnabled();
bool smartAppControlIsOn();
QString certificateBundle(); // empty where libcurl uses the system's store by itself

struct PciCard {
    QString address; // 0000:01:00.0
    int deviceId = 0;
    QString name;
    QString boundDriver; // the kernel driver or service that has the card
    Version driverVersion;
    QString problem;
};

// NVIDIA's display and 3D controllers, with or without a driver. No value: the bus cannot be read.
std::optional<QList<PciCard>> nvidiaPciCards();

// Intel's or AMD's, as in a laptop that switches between two.
bool hasOtherGraphics();

// Candidates; callers check what is really there.
QStringList toolkitFolders();
QStringList cudnnFolders();
QStringList msvcToolsetFolders();
QStringList systemLibraryFolders();
QString loaderCacheFile();
QStringList condaRoots();
QStringList environmentCollections(); // folders of environments or Pythons: Poetry's, pyenv's, uv's
QStringList pipConfigFiles();         // later files overrule earlier ones

struct SystemPython {
    QString prefix;
    QString interpreter;
    Version version;
    QStringList packageFolders; // the user site first
};

// The Python whose own folder this is, such as an embedded one.
std::optional<SystemPython> pythonIn(const QString& prefix);

// Found without starting any of them.
QList<SystemPython> systemPythons();

// Where things go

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

bool openWithoutLocking(QFile& file);    // to read; others may write or delete it meanwhile
bool isPlaceholder(const QString& path); // reading it would make OneDrive download it

// Processes

// Ties a child and its descendants to this object's life and to this process's.
class ChildGuard {
public:
    // One that gives way leaves the cores to the window and the downloads. Windows favours those by itself.
    ChildGuard(QProcess& unstarted, bool givesWay);
    ~ChildGuard();
    Q_DISABLE_COPY_MOVE(ChildGuard)

    void childStarted();
    void killAll();
    // The system's number for the words with which QProcess refused a start; 0 if it is not known.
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

// The user's processes whose program has such a name.
QList<RunningProgram> runningPrograms(const QRegularExpression& name);

// False if no terminal program could be started.
bool openTerminal(const QString& prefix, bool conda, QProcessEnvironment activated);

// Calls the handler, on another thread, for Ctrl+C or a request to end.
void onInterrupt(std::function<void()> handler);
bool isInteractive();
bool errorsGoToTerminal();
bool showsColour(int descriptor); // 1 or 2
bool hasDisplay();

// Keeps a crash from raising the system's own dialog.
void crashQuietly();

// What every program does first: a UTF-8 console, and the mark by which an installer sees it running.
void prepareProgram();

// False: a thread that has used Qt must live until the program exits.
bool threadsEndSafely();

// NVIDIA's libraries, through the loader's usual search. They stay loaded until the process ends.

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
