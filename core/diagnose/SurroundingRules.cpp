#include "core/diagnose/EnvironmentRules.h"
#include "core/platform/Files.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

// Pythons from conda, including Gearcheck's, bundle the VC++ runtime, so the system's copy matters only to others.
void judgeVcRuntime(RuleContext& context)
{
    // Code built with MSVC 14.40 or later crashes at its first mutex on an older runtime.
    const Version needed("14.40");
    const Environment& environment = context.environment;
    const InstalledFramework* torch = environment.framework("torch");
    const Version& loaded = environment.vcRuntime.isValid() ? environment.vcRuntime : context.machine.vcRuntime;
    if (environment.frameworks.isEmpty() || !loaded.isValid())
        return;
    if (loaded.part(0) == 0)
        context.add("vc-runtime-missing", {}, {"msvcp140.dll → ∅"});
    else if (torch && loaded < needed && torch->version >= Version("2.9"))
        context.add(environment.vcRuntime.isValid() ? "vc-runtime-old-copy" : "vc-runtime-old",
                    {loaded.text(), needed.text()}, {"msvcp140.dll " + loaded.text()});
}

// A wheel stays in place when its environment is copied to another system or its Python is replaced.
void judgeWheelTag(RuleContext& context, const InstalledFramework& framework, const Package& package)
{
    static const QRegularExpression onePython(R"(\bcp3(\d+)-cp3)");
    static const QRegularExpression glibc(R"(manylinux_(2_\d+)_)");
    const Version builtFor("3." + onePython.match(package.wheelTag).captured(1));
    const Version python = context.environment.python.majorMinor();
    if (builtFor.isValid() && python.isValid() && builtFor != python)
        context.add(framework, "env-other-python", {builtFor.text(), python.text()}, {package.wheelTag});
    QList<Version> floors;
    for (const auto& match : glibc.globalMatch(package.wheelTag))
        floors << Version(match.captured(1).replace('_', '.'));
    const Version& has = context.machine.glibc;
    if (!floors.isEmpty() && has.isValid() && has < std::ranges::min(floors))
        context.add(framework, "env-old-glibc", {std::ranges::min(floors).text(), has.text()}, {package.wheelTag});
}

} // namespace

void judgeSystemCompatibility(RuleContext& context)
{
    constexpr int longestWindowsPath = 259;
    constexpr qint64 nearlyFull = 100'000'000;
    const Environment& environment = context.environment;
    judgeVcRuntime(context);
    for (const InstalledFramework& framework : environment.frameworks) {
        const Package* package = environment.importable(framework.distribution);
        const Package* own = environment.package(framework.distribution);
        if (package && !package->fromConda)
            judgeWheelTag(context, framework, *package);
        if (package && own && package->fromUserSite)
            context.add(framework, "env-user-site-wins", {package->version.text(), own->version.text()},
                        {shownPath(environment.packageFolders.value(0))});
        if (!context.machine.longPaths && framework.longestPath > longestWindowsPath)
            context.add(framework, "env-long-paths", {QString::number(framework.longestPath)},
                        {"LongPathsEnabled = 0"});
    }
    if (environment.pinsMissing)
        context.add("env-pins-missing", {environment.name}, {shownPath(environment.path)});
    if (environment.freeBytes >= 0 && environment.freeBytes < nearlyFull)
        context.add("env-disk-full", {environment.name},
                    {shownPath(environment.path) + QString(": %1 B").arg(environment.freeBytes)});
}

} // namespace gearcheck
