#include "core/compile/CompilerHook.h"

#include "core/compile/Toolchain.h"
#include "core/plan/Exports.h"
#include "core/plan/Msvc.h"
#include "core/platform/Files.h"
#include "core/util/JsonIo.h"

namespace gearcheck {
namespace {

constexpr const char* launcherStart = "#!/bin/sh\n# Gearcheck's nvcc, which must be started from its own folder.\n";

Version compilingCuda(const Lockfile& lock)
{
    const Version supplied = toolchain::cudaOf(lock.packages.compiler);
    return supplied.isValid() ? supplied : lock.plan.cuda;
}

} // namespace

QString architecturesFor(const Lockfile& lock)
{
    const CudaToolkit* toolkit = Catalog::current().toolkit(compilingCuda(lock));
    QStringList names;
    for (const int capability : lock.plan.toolchain.capabilities) {
        const bool tooNew = toolkit && capability > toolkit->highestCapability;
        names << (tooNew ? QString(capabilityText(toolkit->highestCapability) + "+PTX") : capabilityText(capability));
    }
    names.removeDuplicates();
    names.sort();
    return names.join(';');
}

QByteArray compilerScript(const Lockfile& lock)
{
    const QList<LockedPackage>& packages = lock.packages.compiler;
    const QString folder = packages.isEmpty() ? QString() : toolchain::folderFor(packages);
    return readResource("scripts/gearcheck_compiler.py")
        .replace("NEWEST_MSVC: int = 0", "NEWEST_MSVC: int = " + dumpJson(newestMsvcFor(compilingCuda(lock))))
        .replace(R"(ARCHITECTURES: str = "")", "ARCHITECTURES: str = " + dumpJson(architecturesFor(lock)))
        .replace(R"(FOLDER: str = "")", "FOLDER: str = " + dumpJson(folder));
}

QByteArray nvccLauncher(const QString& toolchain)
{
    return launcherStart + QString("exec " + quotedFor(Shell::Sh, toolchain + "/bin/nvcc") + " \"$@\"\n").toUtf8();
}

QMap<QString, std::optional<QByteArray>> compilerHookFor(const Environment& environment, const Lockfile& lock)
{
    const QString module = platform::packagesIn(environment.path, environment.python) + "/gearcheck_compiler";
    const QString launcher = platform::scriptsIn(environment.path) + "/nvcc";
    const bool isOurs = readFile(launcher, 1 << 16).value_or(QByteArray()).startsWith(launcherStart);
    QMap<QString, std::optional<QByteArray>> files{{module + ".py", {}}, {module + ".pth", {}}};
    if (isOurs)
        files[launcher] = {};
    if (!toolchain::cudaOf(lock.packages.compiler).isValid())
        return files;
    files[module + ".py"] = compilerScript(lock);
    files[module + ".pth"] = "import gearcheck_compiler\n";
    // For a shell in which the environment is activated.
    if (platform::hostOs() != Os::Windows && (isOurs || !QFileInfo::exists(launcher)))
        files[launcher] = nvccLauncher(toolchain::folderFor(lock.packages.compiler));
    return files;
}

} // namespace gearcheck
