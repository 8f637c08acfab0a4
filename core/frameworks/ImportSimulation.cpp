#include "core/frameworks/ImportSimulation.h"

#include "core/catalog/Catalog.h"
#include "core/frameworks/Frameworks.h"
#include "core/loader/CudaFiles.h"
#include "core/util/Lists.h"

#include <QFileInfo>

namespace gearcheck {

ImportSimulation::ImportSimulation(const InstalledFramework& imported, const Environment& in,
                                   const SearchPaths& searched)
    : framework(imported), environment(in), paths(searched), folder(packageFolderOf(imported, in)),
      bundledLibraries(folder + "/lib"), wheelFolders(wheelLibraryFolders(in)),
      loader(paths, paths.windows ? in.pythonFolder + "/python.exe" : in.interpreter)
{}

QString ImportSimulation::fileName(const QString& library) const
{
    const Catalog& catalog = Catalog::current();
    const Os os = paths.windows ? Os::Windows : Os::Linux;
    if (library != "cudnn")
        return catalog.libraryFileName(library, framework.cuda, os);
    const Build* build = catalog.build(framework.name, framework.version, framework.cuda, os);
    const QString inTag = framework.version.local().section("cudnn", 1).left(1); // +cuda12.cudnn89
    Version cudnn = framework.cudnn.isValid() ? framework.cudnn : Version(inTag);
    if (!cudnn.isValid() && build)
        cudnn = build->cudnn;
    if (!cudnn.isValid()) // no file says which, so take the one that was installed with it
        cudnn = environment.cudnns.value(0).version;
    return cudnn.isValid() ? QString(paths.windows ? "cudnn64_%1.dll" : "libcudnn.so.%1").arg(cudnn.part(0))
                           : QString();
}

void ImportSimulation::open(const QStringList& libraries, const QString& caller)
{
    for (const QString& library : libraries) {
        if (const QString name = fileName(library); !name.isEmpty())
            loader.open(name, caller);
    }
}

void ImportSimulation::preloadFromWheels(const QStringList& libraries)
{
    for (const QString& library : libraries) {
        const QString name = fileName(library);
        const QString* holder =
            findIf(wheelFolders, [&](const QString& wheel) { return QFileInfo(wheel + '/' + name).isFile(); });
        if (holder)
            loader.load(*holder + '/' + name);
    }
}

} // namespace gearcheck
