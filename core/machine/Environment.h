#pragma once

#include "core/base/GpuCode.h"
#include "core/base/Version.h"
#include "core/binary/CxxAbi.h"

#include <QStringList>

#include <map>

namespace gearcheck {

// A file or folder, with its version where that could be told.
struct Copy {
    QString path;
    Version version;
};

struct Toolkit {
    QString path;
    Version version;
    QString source = "installer"; // or "conda" or "pip"
};

struct Package {
    QString name; // normalized
    Version version;
    bool fromConda = false;
    QString metadataFolder;   // not part of a snapshot
    QStringList requirements; // without those of its extras
    QString wheelTag;         // cp311-cp311-manylinux_2_28_x86_64
    bool fromUserSite = false;
    QString origin; // the URL or folder that it came from, as pip freeze prints it; not part of a snapshot

    bool isEditable() const { return origin.startsWith("-e "); }
};

// The file that a framework would get for one of NVIDIA's libraries.
struct LibraryUse {
    QString name;         // as asked for: libcudnn.so.9
    Copy winner;          // no path: none is found
    QList<Copy> shadowed; // copies that lose to it
    bool own = false;     // the winner belongs to the environment
    bool hidesOwn = false;
    bool optional = false; // the framework uses the card without it

    QString library() const; // "cudnn"
};

// A package's compiled file that is loaded into a framework, or that uses CUDA by itself.
struct Extension {
    QString package;
    GpuCode code;
    CxxAbi abi = CxxAbi::Unknown; // of the missing symbol
    QString missingSymbol;        // one that it takes from the framework, which lacks it
    bool stableAbi = false;       // it calls only what later releases of the framework keep
    Version cuda;                 // that it needs; invalid if it does not say
    QString missingLibrary;       // of NVIDIA's or the framework's
};

struct InstalledFramework {
    QString name;
    Version version;
    Version cuda;         // a bare major where the files tell no more
    bool cpuOnly = false; // false with no CUDA version: could not tell
    bool fromConda = false;
    QString distribution; // cupy-cuda12x
    Version cudnn;        // what it was built with, where its files say
    GpuCode code;
    CxxAbi abi = CxxAbi::Unknown; // read only where an extension misses a symbol
    QList<LibraryUse> libraries;
    std::optional<Copy> ptxas; // for those that call it; no path: none is found
    QList<Extension> extensions;
    QStringList damagedFiles;
    int longestPath = 0; // of its files; measured only where Windows limits paths

    const LibraryUse* use(const QString& library) const;
};

// Two things that claim the same files, or the same place in a process.
struct Clash {
    enum class Kind { Overwritten, OpenBlas, OpenMp };

    Kind kind = Kind::Overwritten;
    QStringList packages;
    QStringList files;
};

// An installed nvcc, with the host compilers that its own header accepts.
struct CudaCompiler {
    Copy nvcc;
    int newestGcc = 0;
    int oldestMsvc = 0; // as _MSC_VER
    int newestMsvc = 0;
    Copy host; // what it would call; no path: none is found
};

enum class EnvironmentKind { Venv, Conda, CondaBase, System };

struct Environment {
    QString path;
    QString name;
    EnvironmentKind kind = EnvironmentKind::Venv;
    Version python;
    QString interpreter; // empty if it is gone
    Version vcRuntime;   // its Python's own copy, if that has one
    bool readable = true;
    QList<Package> packages;
    QList<InstalledFramework> frameworks;

    QString manager;      // uv, poetry, pyenv or embedded
    QString pythonFolder; // of the program that really runs
    QStringList packageFolders;
    QList<Package> inherited; // from the user site or a venv's base; not its to change
    std::map<QString, Version> condaCuda;
    QList<Toolkit> toolkits;
    QList<Copy> cudnns;
    QList<Clash> clashes;
    QList<Extension> gpuFiles; // of packages that use CUDA without a framework
    QStringList unscanned;     // packages whose files there was no time to read
    CudaCompiler compiler;
    bool activationChangesPaths = false; // its scripts do, and a check does not run them
    bool wired = false;                  // Gearcheck's import hook is there
    bool pinsMissing = false;            // its pip's configuration names a file of Gearcheck's that is gone
    qint64 freeBytes = -1;
    bool changing = false; // an install is under way

    bool isConda() const { return kind == EnvironmentKind::Conda || kind == EnvironmentKind::CondaBase; }
    bool mayBeChanged() const { return kind == EnvironmentKind::Venv || kind == EnvironmentKind::Conda; }
    const Package* package(const QString& normalizedName) const;
    const Package* importable(const QString& normalizedName) const; // inherited ones too
    const InstalledFramework* framework(const QString& frameworkName) const;
    bool uses(const Toolkit& toolkit) const; // one of its frameworks would load or call a file there
};

// The library that one of NVIDIA's file names belongs to, in lower case. Empty for other files.
QString cudaLibraryOf(const QString& fileName);

GEARCHECK_DECLARE_JSON(Copy)
GEARCHECK_DECLARE_JSON(Package)
GEARCHECK_DECLARE_JSON(Toolkit)
GEARCHECK_DECLARE_JSON(Extension)
GEARCHECK_DECLARE_JSON(CudaCompiler)
GEARCHECK_DECLARE_JSON(EnvironmentKind)
GEARCHECK_DECLARE_JSON(Environment)

} // namespace gearcheck
