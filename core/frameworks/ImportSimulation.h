#pragma once

#include "core/loader/Loader.h"
#include "core/machine/Environment.h"

namespace gearcheck {

// Simulates, on a Loader and from the files alone, a Python process that imports a framework and first uses the GPU.
struct ImportSimulation {
    ImportSimulation(const InstalledFramework& imported, const Environment& in, const SearchPaths& searched);

    // These take NVIDIA's libraries by their short names, such as "cudnn".
    void open(const QStringList& libraries, const QString& caller = {});
    void preloadFromWheels(const QStringList& libraries);
    QString fileName(const QString& library) const;

    const InstalledFramework& framework;
    const Environment& environment;
    const SearchPaths& paths;
    QString folder;           // the framework's package folder
    QString bundledLibraries; // the folder of the libraries bundled with it
    QStringList wheelFolders; // of NVIDIA's wheels
    Loader loader;
    QStringList optionalLibraries; // the framework can use the GPU without these
};

} // namespace gearcheck
