#include "core/base/Lists.h"
#include "core/compat/Fit.h"
#include "core/diagnose/EnvironmentRules.h"
#include "core/system/Files.h"

namespace gearcheck {
namespace {

void judgeCpuBuild(Scene& scene, const InstalledFramework& framework, const Gpu& card)
{
    const Framework* known = scene.catalog.framework(framework.name);
    const bool windowsHasNone =
        scene.machine.os == Os::Windows && known &&
        !known->hasCudaBuildOn(Os::Windows, std::min(framework.version, known->releases.first().version));
    // Applications bring these two along for side jobs, beside the package that does the work.
    const bool helper = framework.distribution == "onnxruntime" || framework.distribution.endsWith("-cpu");
    const bool besideAnother = firstWith(scene.environment.frameworks, &InstalledFramework::cpuOnly, false) ||
                               !scene.environment.gpuFiles.isEmpty();
    const char* id = windowsHasNone ? "build-none-for-windows" : "build-cpu-only";
    scene.add(framework, helper && besideAnother ? "build-cpu-helper" : id, {card.shortName()}, {}, card);
}

void judgeCudaBuild(Scene& scene, const InstalledFramework& framework, const Gpu& card)
{
    const Stack stack = stackOf(framework, scene.machine.os, scene.catalog);
    const Fit fit = fitOf(stack, card, scene.machine, scene.catalog);
    const QStringList arguments{card.shortName(), stack.cuda.isValid() ? stack.cuda.text() : "?"};
    const QStringList evidence{fit.fault ? fit.fault->symptom : describe(stack.code), describe(card)};
    switch (fit.kind) {
    case Fit::Kind::Runs:
        return;
    case Fit::Kind::RunsThroughPtx:
        scene.add(framework, "build-through-ptx", arguments, evidence, card);
        return;
    case Fit::Kind::Faulty:
        scene.add(framework, "build-broken-on-card", arguments, evidence, card);
        return;
    case Fit::Kind::Unknown:
        scene.add(framework, "build-unknown", arguments, {}, card);
        return;
    case Fit::Kind::GpuTooNew:
        scene.add(framework, "build-for-older-cards", arguments, evidence, card);
        return;
    case Fit::Kind::DriverTooOld: {
        const bool forPtx =
            fit.compilesSome || (!stack.code.isEmpty() && !stack.code.groups().first().hasSassFor(card.capability));
        scene.add(framework, forPtx ? "build-needs-driver-for-ptx" : "build-needs-driver",
                  arguments + neededAndFound(fit, stack, scene.machine.driver), evidence, card);
        return;
    }
    case Fit::Kind::GpuTooOld:
        if (!fit.cudnnIsTheLimit) {
            scene.add(framework, "build-for-newer-cards", arguments, evidence, card);
            return;
        }
        const LibraryUse* cudnn = framework.use("cudnn");
        scene.add(framework, "build-cudnn-for-newer-cards", {card.shortName(), stack.cudnn.majorMinor().text()},
                  {cudnn ? describe(cudnn->winner) : QString(), describe(card)}, card);
        return;
    }
}

void judgeKnownFaults(Scene& scene, const InstalledFramework& framework)
{
    for (const Fault& fault : scene.catalog.faults) {
        const Package* package = scene.environment.importable(fault.package);
        if (fault.framework == framework.name && package && !package->fromConda &&
            fault.affects(package->version, scene.machine.os))
            scene.add(framework, "build-broken", {package->version.text()}, {fault.symptom});
    }
}

} // namespace

void judgeBuild(Scene& scene, const InstalledFramework& framework)
{
    judgeKnownFaults(scene, framework);
    if (!framework.damagedFiles.isEmpty())
        scene.add(framework, "build-unreadable", {}, mapped(framework.damagedFiles, shownPath));
    for (const Gpu& card : scene.cards) {
        if (framework.cpuOnly)
            judgeCpuBuild(scene, framework, card);
        else if (framework.damagedFiles.isEmpty() || !framework.code.isEmpty())
            judgeCudaBuild(scene, framework, card);
    }
}

} // namespace gearcheck
