#pragma once

#include "core/base/GpuCode.h"
#include "core/base/Version.h"
#include "core/system/Platform.h"

#include <QDate>

#include <map>

namespace gearcheck {

// Compute capabilities are integers without the dot: 86 is 8.6. Zero means not known.
QString capabilityText(int capability);

using Ranges = std::map<QString, QString>; // PEP 440 specifiers by library

// What one build holds for one system.
struct BuildTarget {
    GpuCode code;
    Version glibc;
    bool ordinaryIndex = false;
    QStringList requirements; // empty: the framework's name and version
    QStringList conda;
    Ranges shares;
};

struct Build {
    QString flavour;
    Version cuda; // invalid for a processor-only build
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
    Ranges companionRanges; // of those that are not released in step with it

    Ranges companionsOf(const Build& build) const;
};

struct Framework {
    QString name;
    QString title;
    QDate date;
    QString index;
    Version preferredPython;
    QList<Release> releases;       // newest first
    QStringList ordinaryOnWindows; // companions that its own index lacks there

    bool hasCudaBuildOn(Os os, const Version& orLater = {}) const;
    bool usesCudnn() const;
};

struct ExtraRelease {
    Version version;
    PythonRange python;
    QStringList systems;
    QList<int> cudaMajors;
    int cudnnMajor = 0;
    QString torch; // a specifier; empty if it does not need PyTorch
    int lowestCapability = 0;
    bool fromSource = false;
    QStringList requirements;
    GpuCode code; // empty where no one library decides
};

// A package with GPU needs of its own.
struct Extra {
    QString name;
    QStringList brings;
    QList<ExtraRelease> releases; // newest first
};

struct PythonRelease {
    Version version;
    QDate released;
    Version firstNumpy;
};

// What is known of the other packages that projects list.
struct PackageFacts {
    QStringList linuxOnly;
    QStringList windowsOnly;
    QStringList needCompiler;
    std::map<QString, QString> standOn; // the framework that each requires
    QStringList condaPrograms;
    QStringList condaSystem;
    std::map<QString, QString> condaNames;   // where the wheel has another
    QStringList sameOnPypi;                  // conda packages that are the same project on PyPI, under the same name
    std::map<QString, QString> needPrograms; // what each needs that no wheel brings
    QStringList optionalLibraries;           // they carry on without a compiled file that does not fit

    QString wheelNameOf(const QString& name) const { return condaNames.contains(name) ? condaNames.at(name) : name; }
};

// A build that is known to fail on these systems.
struct Fault {
    QString package;
    QString framework;
    QString versions;
    QStringList systems;
    QString symptom;
    int fromCapability = 0; // 0: on any card, or none
    int upToCapability = 0; // 0: also on all later cards

    bool isAbout(const Version& version, Os os) const;
    bool affects(const Version& version, Os os) const { return fromCapability == 0 && isAbout(version, os); }
    bool strikesCard(int capability) const;
};

// The numbers in NVIDIA's file names, by library, from one toolkit on.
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
    Version ptxIsa;     // the newest that it, and so its driver, compiles
};

struct DriverFloor {
    int cudaMajor = 0;
    DriverBySystem driver;
};

struct CudnnRange {
    Version from;
    int lowestCapability = 0;
    int highestCapability = 0; // 0: no limit is known
};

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

    // The built-in one, or a newer one that was loaded before this start.
    static const Catalog& current();

    const Framework* framework(const QString& name) const;
    QString titleOf(const QString& frameworkName) const;
    const Release* release(const QString& frameworkName, const Version& version) const;
    // A bare CUDA major stands for any of its minors.
    const Build* build(const QString& frameworkName, const Version& version, const Version& cuda, Os os) const;
    QString libraryFileName(const QString& library, const Version& cuda, Os os) const; // empty if it is not known
    QList<Fault> cardFaults(const QString& frameworkName, const Version& version, Os os) const;

    const CudaToolkit* toolkit(const Version& cuda) const;        // for an unknown minor, the nearest before it
    Version driverToRun(const Version& cuda, Os os) const;        // machine code, by minor-version compatibility
    Version driverToCompilePtx(const Version& cuda, Os os) const; // the toolkit's own driver
    Version cudaOfPtx(const Version& isa) const;                  // the first toolkit with it; invalid if none is known
    Version newestCudaOf(const Version& driver, Os os) const;
    Version lastDriverBranch(int capability) const; // invalid while the card still gets new drivers
    CudnnRange cudnnRange(const Version& version) const;

    const Chip* chipWithDeviceId(int deviceId) const;
    QString officialName(const QString& card) const;          // the name as given if it is not known
    QList<int> capabilitiesOfCard(const QString& name) const; // several if the name was sold with different chips
};

// The framework that a distribution such as cupy-cuda12x is a build of. Empty for other packages.
QString frameworkOf(const QString& package);
bool isTorchCompanion(const QString& package); // it is compiled for some releases of PyTorch, and moves with it

} // namespace gearcheck
