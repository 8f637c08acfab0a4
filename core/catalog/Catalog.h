#pragma once

#include <QRegularExpression>

#include "core/binary/GpuCode.h"
#include "core/pep/Version.h"
#include "core/platform/Platform.h"

#include <QDate>

#include <map>

namespace gearcheck {

// Compute capabilities are integers without the dot: 86 is 8.6. Zero means not known.
QString capabilityText(int capability);

using Ranges = std::map<QString, QString>; // PEP 440 specifiers by library

// The contents and requirements of one build on one operating system.
struct BuildTarget {
    GpuCode code;
    Version glibc;
    bool ordinaryIndex = false;
    QStringList requirements; // empty: the framework's name and version
    QStringList conda;
    Ranges shares;
};

// One variant of a release, for one CUDA version or for the CPU.
struct Build {
    QString flavour;
    Version cuda; // invalid for a CPU-only build
    Version cudnn;
    std::map<QString, BuildTarget> systems;
    std::map<QString, Version> companions; // where they differ from the release's

    const BuildTarget* targetFor(Os os) const;
};

struct PythonRange {
    Version oldest;
    Version newest;
};

struct Release {
    Version version;
    QDate released;
    PythonRange python;
    std::map<QString, Version> companions;
    QStringList caps;
    QStringList sourceOnly;
    Ranges shares;
    QList<Build> builds;
    Ranges companionRanges; // for companions that are not released in step with it

    Ranges companionsOf(const Build& build) const;
};

// A regular expression for whole, normalized package names. An empty one matches none.
struct NamePattern {
    QRegularExpression expression;

    bool isEmpty() const { return expression.pattern().isEmpty(); }
    bool matches(const QString& name) const { return !isEmpty() && name.contains(expression); }
};

// How a framework is packaged, whatever its release. docs/reference/catalog.md explains each field.
struct Packaging {
    QString module;
    NamePattern distributions;
    NamePattern cpuDistributions;
    NamePattern nightlyDistributions;
    NamePattern conflicts;
    NamePattern plugins;
    NamePattern dependencies;
    QStringList companions;
    QStringList alsoPin;
    QStringList alsoInstall;
    QStringList kernelLibraries;
    QStringList condaKernelLibraries;
    QStringList ownLibraries;
    bool needsWiring = false;
};

struct Framework {
    QString name;
    QString title;
    QDate date;
    QString index;
    Version preferredPython;
    QList<Release> releases;       // newest first
    QStringList ordinaryOnWindows; // companions that come from PyPI on Windows, since its own index lacks them
    Packaging packaging;

    bool hasCudaBuildOn(Os os, const Version& orLater = {}) const;
    bool hasCpuBuild() const;
    bool usesCudnn() const;
};

// A run of releases, from `from` up to `version`, that need the same.
struct ExtraRelease {
    Version version;
    PythonRange python;
    QStringList systems;
    QList<int> cudaMajors;
    int cudnnMajor = 0;
    QString torch; // a specifier; empty if it does not need PyTorch
    int lowestCapability = 0;
    bool fromSource = false; // a compiled package's build, and not one of its wheels
    QStringList requirements;
    GpuCode code; // empty if no single library decides GPU support
    Version from;
    QDate released;
    QString distribution; // its name on the index, such as triton-windows
    QStringList extras;   // pip's extras to ask for
    QStringList sourceOnly;
    Version glibc;
    Version cuda; // the toolkit that built a compiled package's wheel

    bool covers(const Version& release) const { return from <= release && release.withoutLocal() <= version; }
    bool isFor(Os os) const { return systems.contains(os == Os::Windows ? "windows" : "linux"); }
};

// A package that is not a framework but has GPU requirements of its own.
struct Extra {
    QString name;
    QStringList brings;
    QList<ExtraRelease> releases; // newest first
    QString summary;
    bool undeclaredTie = false; // its metadata does not say which PyTorch it fits
    bool gpuOnly = false;

    // The newest run of this distribution, if the release came out after it and may be assumed to be like it.
    const ExtraRelease* newestBefore(const QString& distribution, const Version& release) const;
};

struct PythonRelease {
    Version version;
    QDate released;
    Version firstNumpy;
};

// Facts about the other packages that projects list.
struct PackageFacts {
    QStringList linuxOnly;
    QStringList windowsOnly;
    QStringList needCompiler;
    std::map<QString, QString> standOn; // the framework that each requires
    QStringList condaPrograms;
    QStringList condaSystem;
    std::map<QString, QString> condaNames;   // the PyPI name, where it differs from conda's
    QStringList sameOnPypi;                  // conda packages that are the same project on PyPI, under the same name
    std::map<QString, QString> needPrograms; // the program that each needs and no wheel provides
    QStringList optionalLibraries;           // packages that still work if a compiled file is incompatible
    std::map<QString, QString> condaSpecs;   // how to get each of `needPrograms` from conda-forge
    QStringList placeholders;                // requirements that match releases without working code
    NamePattern cudaInName;                  // its first group is the CUDA major version that the package needs
    QStringList cudaInVersion;               // packages that are numbered like the CUDA that they need
    QList<NamePattern> sameFiles;            // packages that match the same pattern own the same files

    QString wheelNameOf(const QString& name) const { return condaNames.contains(name) ? condaNames.at(name) : name; }
};

// A build that is known to fail on these systems.
struct Fault {
    QString package;
    QString framework;
    QString versions;
    QStringList systems;
    QString symptom;
    int fromCapability = 0; // 0: on any GPU, or without one
    int upToCapability = 0; // 0: also on all later GPUs
    bool suspected = false; // not known either way: no verdict, but no plan moves to it

    bool isAbout(const Version& version, Os os) const;
    bool affects(const Version& version, Os os) const { return fromCapability == 0 && isAbout(version, os); }
    bool affectsGpu(int capability) const;
};

// The version numbers in NVIDIA's library file names, by library, from toolkit version `from` on.
struct LibraryNames {
    Version from;
    std::map<QString, QString> onLinux;
    std::map<QString, QString> onWindows;
};

using DriverBySystem = std::map<QString, Version>;

struct CudaToolkit {
    Version version;
    DriverBySystem driver;
    int lowestCapability = 0;
    int highestCapability = 0;
    int newestGcc = 0;
    int newestMsvc = 0; // as _MSC_VER
    Version ptxIsa;     // the newest PTX ISA that this toolkit and its driver compile
};

// The oldest driver that runs a CUDA major version.
struct DriverFloor {
    int cudaMajor = 0;
    DriverBySystem driver;
};

// The compute capabilities that cuDNN supports from version `from` on.
struct CudnnRange {
    Version from;
    int lowestCapability = 0;
    int highestCapability = 0; // 0: no limit is known
};

// The last driver branch that supports GPUs up to a compute capability.
struct LastDriver {
    int upToCapability = 0;
    Version branch;
};

struct Chip {
    QString chip;
    int capability = 0;
    QList<QStringList> pci; // inclusive ranges of device ids, in hex
    QStringList cards;
};

// The compatibility data on frameworks, CUDA, drivers and GPUs. See docs/reference/catalog.md.
struct Catalog {
    QList<Framework> frameworks;
    QList<CudaToolkit> toolkits;
    QList<DriverFloor> driverFloors;
    QList<CudnnRange> cudnn;
    QList<LastDriver> lastDrivers;
    QList<Chip> chips;
    QList<Fault> faults;
    QList<LibraryNames> libraryNames;
    QList<Extra> extras;
    QList<PythonRelease> pythons;
    PackageFacts packages;
    QDate date;

    // The catalog in use: the built-in one, or a newer one stored by an earlier run.
    static const Catalog& current();

    const Framework* framework(const QString& name) const;
    const Extra* extra(const QString& package) const;                 // by its name, or by that of a distribution
    const Packaging& packagingOf(const QString& frameworkName) const; // empty for an unknown name
    QString titleOf(const QString& frameworkName) const;
    const Release* release(const QString& frameworkName, const Version& version) const;
    // A CUDA version with only a major number matches any of its minor versions.
    const Build* build(const QString& frameworkName, const Version& version, const Version& cuda, Os os) const;
    QString libraryFileName(const QString& library, const Version& cuda, Os os) const; // empty if it is not known
    QList<Fault> cardFaults(const QString& frameworkName, const Version& version, Os os) const;

    const CudaToolkit* toolkit(const Version& cuda) const;        // for an unknown minor, the nearest before it
    Version driverToRun(const Version& cuda, Os os) const;        // for SASS, by minor-version compatibility
    Version driverToCompilePtx(const Version& cuda, Os os) const; // the toolkit's own driver
    Version cudaOfPtx(const Version& isa) const;                  // the first toolkit with this ISA; invalid if unknown
    Version newestCudaOf(const Version& driver, Os os) const;
    Version lastDriverBranch(int capability) const; // invalid while the GPU still gets new drivers
    CudnnRange cudnnRange(const Version& version) const;

    const Chip* chipWithDeviceId(int deviceId) const;
    QString officialName(const QString& card) const;          // the name as given if it is not known
    QList<int> capabilitiesOfCard(const QString& name) const; // several if the name was sold with different chips
};

// These return the framework that a package is, is a companion of, or is a plugin of. Empty for other packages.
QString frameworkOf(const QString& package, const Catalog& catalog = Catalog::current()); // cupy-cuda12x is CuPy
// A companion, such as torchvision, is compiled for specific releases of its framework and is updated with it.
QString frameworkOfCompanion(const QString& package, const Catalog& catalog = Catalog::current());
// A plugin, such as jax-cuda12-plugin, holds its framework's CUDA code and has the same version.
QString frameworkOfPlugin(const QString& package, const Catalog& catalog = Catalog::current());

inline bool isCompanion(const QString& package)
{
    return !frameworkOfCompanion(package).isEmpty();
}

// Packages in one conflict group overwrite each other's files, and no installer warns. Empty for other packages.
QString conflictGroup(const QString& package);

// Whether the package is a framework, or one of the well-known packages that come with one.
bool isFrameworkPackage(const QString& package);

GEARCHECK_DECLARE_JSON(PythonRange)

} // namespace gearcheck
