#pragma once

#include "core/binary/Binary.h"
#include "core/catalog/Catalog.h"
#include "core/machine/Environment.h"

namespace gearcheck {

struct ImportSimulation;

// How a framework finds and uses ptxas.
struct PtxasUse {
    bool needed = false;        // ordinary programs call it
    bool refusesOld = false;    // a ptxas before `oldest` is an error, not a warning
    bool skipsOld = false;      // the search skips a ptxas before 11.8
    bool prefersWheels = false; // NVIDIA's wheels come before PATH
    Version oldest;
};

// A companion or plugin that does not belong to the installed release.
struct MismatchedPart {
    Package package;
    QString requirement; // what the package requires of the framework
};

// Defaults that need only the catalog: identify the build from package names, and load the dependencies of the
// framework's kernel libraries.
void identifyByName(InstalledFramework& framework, const Environment& environment, std::optional<Os> os,
                    const Catalog& catalog);
void loadKernelLibraries(ImportSimulation& process);

// Framework-specific behaviour that cannot be catalog data. A null function means that it does not apply.
struct FrameworkSupport {
    // Reads `cuda`, `cudnn` and `cpuOnly` from the text files in its folder.
    void (*identify)(InstalledFramework&, const QString& folder, const Environment&) = nullptr;
    // Fills in the same fields from a list of packages, as in a pasted log.
    void (*identifyListed)(InstalledFramework&, const Environment&, std::optional<Os>, const Catalog&) = identifyByName;
    QString (*realFolder)(const QString& usual) = nullptr;
    void (*simulateImport)(ImportSimulation&) = loadKernelLibraries;
    PtxasUse (*ptxasUse)(const Version&) = nullptr;
    QList<MismatchedPart> (*mismatchedParts)(const InstalledFramework&, const Environment&) = nullptr;
    // For a framework that never searches NVIDIA's wheels itself: whether a program can preload them for it.
    bool (*canPreload)(const InstalledFramework&, const Environment&) = nullptr;

    // These recognise the framework's libraries and symbols that compiled extensions link to.
    bool (*ownsLibrary)(const QString& fileName) = nullptr;
    bool (*ownsSymbol)(QByteArrayView name) = nullptr;
    bool (*isInStableAbi)(QByteArrayView name) = nullptr; // part of its stable ABI

    bool importNeedsCudaLibraries = false; // even on a machine with no GPU
    bool acceptsOlderCudnn = false;        // the catalog's cuDNN is only the one it was tested with
};

// A framework that only the catalog knows gets the defaults above, and never another framework's behaviour.
const FrameworkSupport& supportFor(const QString& framework);

// The framework that a library such as libc10.so belongs to, or that must define an imported symbol. Empty for others.
QString frameworkOfLibrary(const QString& fileName);
QString frameworkOfSymbol(const binary::Symbol& symbol);
bool isStableSymbol(QByteArrayView name); // its framework keeps it from release to release

// Each of these has its own .cpp file.
const FrameworkSupport& torchSupport();
const FrameworkSupport& jaxSupport();
const FrameworkSupport& tensorFlowSupport();
const FrameworkSupport& cuPySupport();
const FrameworkSupport& onnxRuntimeSupport();

// Helpers for those files.
QString captureIn(const QString& text, const QString& pattern); // the first capture group; ^ and $ match per line
bool beginsWithAny(QByteArrayView text, std::initializer_list<QByteArrayView> starts);

} // namespace gearcheck
