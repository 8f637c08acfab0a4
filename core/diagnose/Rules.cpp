#include "core/diagnose/Rules.h"

#include "core/diagnose/EnvironmentRules.h"
#include "core/platform/Files.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <algorithm>

namespace gearcheck {
namespace {

// Hidden GPUs are not diagnosed, since people hide an old GPU on purpose.
QList<Gpu> visibleCards(const Machine& machine)
{
    const QList<Gpu> visible = filtered(machine.gpus, [](const Gpu& gpu) { return gpu.cudaIndex >= 0; });
    return visible.isEmpty() ? machine.gpus : visible;
}

// Other faults, such as a companion's, leave the framework itself able to use the GPU.
bool preventsGpuUse(const Finding& finding, const Catalog& catalog)
{
    static const QList<Cause> causes{Cause::GpuTooOld,          Cause::GpuTooNew,    Cause::DriverTooOld,
                                     Cause::CudaLibraryMissing, Cause::CudnnMissing, Cause::CudnnMismatch,
                                     Cause::PtxasTooOld,        Cause::BrokenBuild};
    if (finding.cause == Cause::CpuBuild || finding.cause == Cause::WindowsUnsupported)
        return true;
    const bool lacksPlugin = !catalog.packagingOf(finding.subject.framework).plugins.isEmpty() &&
                             finding.message.id == "package-out-of-step";
    return finding.severity == Severity::Error && (causes.contains(finding.cause) || lacksPlugin);
}

} // namespace

Findings diagnoseEnvironment(const Environment& environment, const Machine& machine, const Catalog& catalog)
{
    // A WSL environment's files may be from the last scan, but the GPU and driver are current.
    if (machine.os == Os::Windows && environment.location().inWsl())
        return diagnoseEnvironment(
            environment,
            {.described = machine.described, .os = Os::Wsl2, .gpus = machine.gpus, .driver = machine.driver}, catalog);
    RuleContext context{environment, machine, catalog, visibleCards(machine)};
    // Halfway through an install nearly everything looks broken.
    if (environment.changing)
        context.add("env-changing", {environment.name}, {shownPath(environment.path)});
    else if (!environment.readable || environment.interpreter.isEmpty())
        context.add(environment.readable ? "env-no-python" : "env-unreadable", {environment.name},
                    {shownPath(environment.path)});
    if (!context.findings.isEmpty())
        return context.findings;

    for (const InstalledFramework& framework : environment.frameworks) {
        judgeBuild(context, framework);
        judgeLibraries(context, framework);
        judgePtxas(context, framework);
        judgeExtensions(context, framework);
    }
    judgeGpuPackages(context);
    if (environment.frameworks.isEmpty())
        return context.findings;
    judgePackages(context);
    judgeCompilers(context);
    judgeSystemCompatibility(context);
    return context.findings;
}

Findings diagnoseBinaries(const QString& package, Environment environment, const Machine& machine,
                          const Catalog& catalog)
{
    const auto isOfAnother = [&](const Extension& file) { return file.package != package; };
    environment.gpuFiles.removeIf(isOfAnother);
    for (InstalledFramework& framework : environment.frameworks)
        framework.extensions.removeIf(isOfAnother);
    RuleContext context{environment, machine, catalog, machine.gpus};
    for (const InstalledFramework& framework : std::as_const(environment.frameworks)) {
        if (framework.distribution == package && !framework.code.isEmpty())
            judgeBuild(context, framework);
        judgeExtensions(context, framework);
    }
    judgeGpuPackages(context);
    return context.findings;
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
    if (const Finding* changing = findBy(findings, &Finding::cause, Cause::EnvBusy))
        return changing->title();
    if (worstSeverity(findings) != Severity::Info) {
        const Finding& worst = findings.first();
        const Environment* environment = findBy(machine.environments, &Environment::path, worst.subject.env);
        if (worst.subject.framework.isEmpty() || !environment || !preventsGpuUse(worst, catalog) ||
            machine.gpus.isEmpty())
            return worst.title();
        //: %1: a framework; %2: an environment's name
        return Text::tr("%1 in “%2” cannot use your GPU")
            .arg(catalog.titleOf(worst.subject.framework), environment->name);
    }
    const QString card = machine.gpus.value(0).shortName();
    if (findBy(findings, &Finding::cause, Cause::Unknown))
        //: %1: a GPU's name
        return Text::tr("Your %1 is ready, but only a test can tell about some of what is installed").arg(card);
    if (std::ranges::all_of(machine.environments, [](const Environment& entry) { return entry.frameworks.isEmpty(); }))
        //: %1: a GPU's name
        return Text::tr("Your %1 is ready for a framework").arg(card);
    //: %1: a GPU's name
    return Text::tr("What is installed matches your %1").arg(card);
}

} // namespace gearcheck
