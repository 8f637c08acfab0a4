#include "core/install/Wiring.h"

#include "core/catalog/CompiledCatalog.h"
#include "core/platform/Files.h"
#include "core/util/JsonIo.h"

namespace gearcheck {
namespace {

// The modules that do not find NVIDIA's wheels by themselves.
QStringList modulesToWire(const Catalog& catalog)
{
    QStringList modules;
    for (const Framework& framework : catalog.frameworks) {
        if (framework.packaging.needsWiring)
            modules << framework.packaging.module;
    }
    for (const Extra& extra : catalog.extras) {
        if (!extra.releases.value(0).requirements.filter("nvidia-").isEmpty())
            modules << QString(extra.name).replace('-', '_');
    }
    for (const CompiledPackage& package : CompiledCatalog::builtIn().compiledPackages) {
        if (!package.runtime.empty())
            modules << package.module;
    }
    return modules;
}

} // namespace

FileEdits wiringFor(const Environment& environment)
{
    const QString module = platform::packagesIn(environment.path, environment.python) + "/gearcheck_wiring";
    const QByteArray watched = R"(WATCHED: "list[str]" = )";
    const QByteArray script = readResource("scripts/gearcheck_wiring.py")
                                  .replace(watched + "[]", watched + dumpJson(modulesToWire(Catalog::current())));
    return {{module + ".py", script}, {module + ".pth", QByteArray("import gearcheck_wiring\n")}};
}

} // namespace gearcheck
