#pragma once

#include "core/catalog/Catalog.h"
#include "core/pep/Requirement.h"

namespace gearcheck {

// What a build compiles. Later values need more tools.
enum class SourceCode { Python, Native, Cuda };

// A page of wheels outside the ordinary index. docs/reference/catalog.md explains the fields and their placeholders.
struct WheelSource {
    QString builder; // empty: the package's makers
    QString page;
    QString formerPage; // how its address began before it moved
    QString local;
    QString versions;
    QStringList systems;
    PythonRange python;
    std::map<QString, QStringList> builds; // CUDA releases or "cpu", by PyTorch's minor release
};

// A package that the ordinary index has only as source, or not at all.
struct CompiledPackage {
    QString name;
    QString summary;
    Version from;
    Version before;
    SourceCode code = SourceCode::Cuda;
    QString torch; // the releases that it can be built against; empty if it does not need PyTorch
    QString preferredTorch;
    QString otherwise; // how it fails beyond `preferredTorch`
    PythonRange python;
    QStringList systems;
    int lowestCapability = 0;
    bool gpuOnly = false;
    QString module;
    std::map<QString, QStringList> runtime; // NVIDIA's wheels that it loads, by CUDA major version
    QString conda;
    QString repository;
    QString source; // empty: the index has its source
    Version sourceVersion;
    std::map<QString, QString> variables;
    std::map<QString, std::map<QString, QString>> variablesByCuda; // more of them, by major version
    double gigabytesPerJob = 0;
    QStringList buildRequirements;
    QList<WheelSource> wheels;
};

// What Gearcheck supplies for a build.
struct BuildTools {
    struct Msvc {
        int newest = 0; // as _MSC_VER
        QStringList components;
    };

    std::map<QString, QStringList> host; // conda specs, by system
    QStringList cuda;
    QStringList cudaIfThere; // few builds need these, and some channels lack them
    Version oldestCuda;
    QStringList requirements;
    QStringList firstUse; // packages that call nvcc when the user's program runs
    QList<Msvc> msvc;
};

// The part of the catalog about compiled packages. It names package sources and build variables, so a loaded catalog
// never replaces it.
struct CompiledCatalog {
    BuildTools buildTools;
    std::map<QString, QString> builders; // the titles of third parties, by name
    QList<CompiledPackage> compiledPackages;

    static const CompiledCatalog& builtIn();
};

// These are null for other packages.
const CompiledPackage* compiledPackage(const QString& name, const Version& release);
const CompiledPackage* compiledPackage(const Requirement& wanted);
const CompiledPackage* newestCompiledPackage(const QString& name);
const CompiledPackage* compiledPackageAt(const QString& address); // of its repository, or of an archive from there

// Whether the URL is one of its makers' pages for a release of PyTorch or CUDA.
bool isMakersPage(const QString& address, const CompiledPackage& package);
QString systemName(Os os); // as the catalog writes it

GEARCHECK_DECLARE_JSON(SourceCode)

} // namespace gearcheck
