#include "core/diagnose/Rules.h"

#include "core/base/Lists.h"
#include "core/base/WslPath.h"
#include "core/diagnose/EnvironmentRules.h"
#include "core/system/Files.h"

#include <QCoreApplication>

#include <algorithm>

namespace gearcheck {
namespace {

struct VerdictText {
    Q_DECLARE_TR_FUNCTIONS(VerdictText)
};

// Hiding a card is how people keep an old one out of the way.
QList<Gpu> visibleCards(const Machine& machine)
{
    const QList<Gpu> visible = keptWhere(machine.gpus, [](const Gpu& gpu) { return gpu.cudaIndex >= 0; });
    return visible.isEmpty() ? machine.gpus : visible;
}

// Other faults, such as a companion's, leave the framework itself able to compute there.
bool keepsOffTheCard(const Finding& finding)
{
    static const QList<Cause> causes{Cause::GpuTooOld,          Cause::GpuTooNew,    Cause::DriverTooOld,
                                     Cause::CudaLibraryMissing, Cause::CudnnMissing, Cause::CudnnMismatch,
                                     Cause::PtxasTooOld,        Cause::BrokenBuild};
    if (finding.cause == Cause::CpuBuild || finding.cause == Cause::WindowsUnsupported)
        return true;
    const bool lacksPlugin = finding.subject.framework == "jax" && finding.message.id == "package-out-of-step";
    return finding.severity == Severity::Error && (causes.contains(finding.cause) || lacksPlugin);
}

} // namespace

Findings diagnoseEnvironment(const Environment& environment, const Machine& machine, const Catalog& catalog)
{
    // Its files may be as they were last seen, but the card and driver are today's.
    if (machine.os == Os::Windows && WslPath::parse(environment.path))
        return diagnoseEnvironment(
            environment,
            {.described = machine.described, .os = Os::Wsl2, .gpus = machine.gpus, .driver = machine.driver}, catalog);
    Scene scene{environment, machine, catalog, visibleCards(machine)};
    // Halfway through an install nearly everything looks broken.
    if (environment.changing)
        scene.add("env-changing", {environment.name}, {shownPath(environment.path)});
    else if (!environment.readable || environment.interpreter.isEmpty())
        scene.add(environment.readable ? "env-no-python" : "env-unreadable", {environment.name},
                  {shownPath(environment.path)});
    if (!scene.findings.isEmpty())
        return scene.findings;

    for (const InstalledFramework& framework : environment.frameworks) {
        judgeBuild(scene, framework);
        judgeLibraries(scene, framework);
        judgePtxas(scene, framework);
        judgeExtensions(scene, framework);
    }
    judgeGpuPackages(scene);
    if (environment.frameworks.isEmpty())
        return scene.findings;
    judgePackages(scene);
    judgeCompilers(scene);
    judgeSurroundings(scene);
    return scene.findings;
}

Findings diagnose(const Machine& machine, const Catalog& catalog)
{
    Findings findings = diagnoseSystem(machine);
    for (const Environment& environment : machine.environments)
        findings += diagnoseEnvironment(environment, machine, catalog);
    std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
    return findings;
}

QString verdict(const Machine& machine, const Findings& findings, const Catalog& catalog)
{
    if (const Finding* changing = firstWith(findings, &Finding::cause, Cause::EnvBusy))
        return changing->title();
    if (worstSeverity(findings) != Severity::Info) {
        const Finding& worst = findings.first();
        const Environment* environment = firstWith(machine.environments, &Environment::path, worst.subject.env);
        if (worst.subject.framework.isEmpty() || !environment || !keepsOffTheCard(worst) || machine.gpus.isEmpty())
            return worst.title();
        return VerdictText::tr("%1 in “%2” cannot use your graphics card")
            .arg(catalog.titleOf(worst.subject.framework), environment->name);
    }
    const QString card = machine.gpus.value(0).shortName();
    if (firstWith(findings, &Finding::cause, Cause::Unknown))
        return VerdictText::tr("Your %1 is ready, but only a test can tell about some of what is installed").arg(card);
    if (std::ranges::all_of(machine.environments, [](const Environment& entry) { return entry.frameworks.isEmpty(); }))
        return VerdictText::tr("Your %1 is ready for a framework").arg(card);
    return VerdictText::tr("What is installed matches your %1").arg(card);
}

} // namespace gearcheck
