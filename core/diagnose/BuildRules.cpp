#include "core/diagnose/EnvironmentRules.h"
#include "core/diagnose/Fit.h"
#include "core/platform/Files.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

void judgeCpuBuild(RuleContext& context, const InstalledFramework& framework, const Gpu& card)
{
    const Framework* known = context.catalog.framework(framework.name);
    const bool windowsHasNone =
        context.machine.os == Os::Windows && known &&
        !known->hasCudaBuildOn(Os::Windows, std::min(framework.version, known->releases.first().version));
    // Applications often add a CPU-only distribution for side jobs, beside the package that uses the GPU.
    const bool helper = context.catalog.packagingOf(framework.name).cpuDistributions.matches(framework.distribution);
    const bool besideAnother = findBy(context.environment.frameworks, &InstalledFramework::cpuOnly, false) ||
                               !context.environment.gpuFiles.isEmpty();
    const char* id = windowsHasNone ? "build-none-for-windows" : "build-cpu-only";
    context.add(framework, helper && besideAnother ? "build-cpu-helper" : id, {card.shortName()}, {}, card);
}

void judgeCudaBuild(RuleContext& context, const InstalledFramework& framework, const Gpu& card)
{
    const CudaBuildInfo stack = buildInfoOf(framework, context.machine.os, context.catalog);
    const Fit fit = fitOf(stack, card, context.machine, context.catalog);
    const QStringList arguments{card.shortName(), stack.cuda.isValid() ? stack.cuda.text() : "?"};
    const QStringList evidence{fit.fault ? fit.fault->symptom : describe(stack.code), describe(card)};
    switch (fit.kind) {
    case Fit::Kind::Runs:
        return;
    case Fit::Kind::RunsThroughPtx:
        context.add(framework, "build-through-ptx", arguments, evidence, card);
        return;
    case Fit::Kind::Faulty:
        context.add(framework, "build-broken-on-card", arguments, evidence, card);
        return;
    case Fit::Kind::Unknown:
        context.add(framework, "build-unknown", arguments, {}, card);
        return;
    case Fit::Kind::GpuTooNew:
        context.add(framework, "build-for-older-cards", arguments, evidence, card);
        return;
    case Fit::Kind::DriverTooOld: {
        const bool forPtx =
            fit.compilesSome || (!stack.code.isEmpty() && !stack.code.groups().first().hasSassFor(card.capability));
        context.add(framework, forPtx ? "build-needs-driver-for-ptx" : "build-needs-driver",
                    arguments + neededAndFound(fit, stack, context.machine.driver), evidence, card);
        return;
    }
    case Fit::Kind::GpuTooOld:
        if (!fit.cudnnIsTheLimit) {
            context.add(framework, "build-for-newer-cards", arguments, evidence, card);
            return;
        }
        const LibraryUse* cudnn = framework.use("cudnn");
        context.add(framework, "build-cudnn-for-newer-cards", {card.shortName(), stack.cudnn.majorMinor().text()},
                    {cudnn ? describe(cudnn->winner) : QString(), describe(card)}, card);
        return;
    }
}

void judgeKnownFaults(RuleContext& context, const InstalledFramework& framework)
{
    for (const Fault& fault : context.catalog.faults) {
        const Package* package = context.environment.importable(fault.package);
        if (fault.framework == framework.name && package && !package->fromConda &&
            fault.affects(package->version, context.machine.os))
            context.add(framework, "build-broken", {package->version.text()}, {fault.symptom});
    }
}

} // namespace

void judgeBuild(RuleContext& context, const InstalledFramework& framework)
{
    judgeKnownFaults(context, framework);
    if (!framework.damagedFiles.isEmpty())
        context.add(framework, "build-unreadable", {}, transformed(framework.damagedFiles, shownPath));
    for (const Gpu& card : context.cards) {
        if (framework.cpuOnly)
            judgeCpuBuild(context, framework, card);
        else if (framework.damagedFiles.isEmpty() || !framework.code.isEmpty())
            judgeCudaBuild(context, framework, card);
    }
}

} // namespace gearcheck
