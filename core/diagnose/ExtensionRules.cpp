#include "core/base/Lists.h"
#include "core/diagnose/EnvironmentRules.h"
#include "core/system/Files.h"

namespace gearcheck {
namespace {

void judgeSymbols(Scene& scene, const InstalledFramework& framework, const Extension& extension)
{
    const QStringList evidence{shownPath(extension.code.file), extension.missingSymbol};
    const Package* package = scene.environment.importable(extension.package);
    const auto knows = [](CxxAbi abi) { return abi != CxxAbi::Unknown; };
    if (framework.name == "torch" && isTorchCompanion(extension.package) && package && !package->fromConda)
        scene.add(framework, "package-out-of-step", {package->name + ' ' + package->version.text()}, evidence);
    else if (framework.cpuOnly && !extension.missingLibrary.isEmpty())
        scene.add(framework, "extension-needs-cuda-build", {extension.package}, evidence);
    else if (knows(extension.abi) && knows(framework.abi) && extension.abi != framework.abi)
        scene.add(framework, "extension-abi", {extension.package, framework.abi == CxxAbi::Cxx11 ? "1" : "0"},
                  evidence);
    else
        scene.add(framework, extension.stableAbi ? "extension-needs-newer" : "extension-other-release",
                  {extension.package}, evidence);
}

// A package may hold one library for each generation or CUDA, so it is at fault only if all of them are. One that
// stands on no framework may well be meant for the CPU, which makes its fault a warning.
void judgeOnCard(Scene& scene, const InstalledFramework* framework, const QList<Extension>& files, const Gpu& card)
{
    const auto fitOfFile = [&](const Extension& file) {
        return fitOf(stackOf(file, scene.catalog), card, scene.machine, scene.catalog);
    };
    const QList<Extension> fitting = keptWhere(files, [&](const Extension& file) {
        const Fit fit = fitOfFile(file);
        return fit.runs() || fit.kind == Fit::Kind::Unknown;
    });
    const Extension* waiting =
        firstWhere(files, [&](const Extension& file) { return fitOfFile(file).kind == Fit::Kind::DriverTooOld; });
    const QStringList arguments{files.first().package, card.shortName()};
    const auto add = [&](const char* id, const QStringList& more, const QList<Extension>& shown) {
        const QStringList evidence = mapped(shown, [](const Extension& file) { return describe(file.code); });
        Finding finding = makeFinding(id, arguments + more, {scene.environment.path, {}, card.name},
                                      evidence + QStringList{describe(card)});
        finding.severity = framework ? Severity::Error : Severity::Warning;
        if (!firstWith(scene.findings, &Finding::message, finding.message))
            scene.findings << finding;
    };
    if (!fitting.isEmpty()) {
        if (!firstWith(fitting, &Extension::missingLibrary, QString()) && !scene.environment.activationChangesPaths)
            add("extension-library-missing", {fitting.first().missingLibrary}, {fitting.first()});
    } else if (waiting) {
        const Stack stack = stackOf(*waiting, scene.catalog);
        add("extension-needs-driver", neededAndFound(fitOfFile(*waiting), stack, scene.machine.driver), {*waiting});
    } else if (framework) {
        const QStringList evidence = mapped(files, [](const Extension& file) { return describe(file.code); });
        scene.add(*framework, "extension-no-code", arguments, evidence + QStringList{describe(card)}, card);
    } else {
        add("extension-for-other-cards", {}, files);
    }
}

void judgeOnCards(Scene& scene, const InstalledFramework* framework, const QList<Extension>& extensions)
{
    std::map<QString, QList<Extension>> byPackage;
    for (const Extension& file : extensions) {
        if (!file.code.isEmpty() || file.cuda.isValid())
            byPackage[file.package] << file;
    }
    for (const auto& [package, files] : byPackage) {
        const QList<Extension> withKernels =
            keptWhere(files, [](const Extension& file) { return !file.code.isEmpty(); });
        for (const Gpu& card : scene.cards)
            judgeOnCard(scene, framework, withKernels.isEmpty() ? files : withKernels, card);
    }
}

} // namespace

void judgeExtensions(Scene& scene, const InstalledFramework& framework)
{
    // What keeps the framework off the card need not be said again of each extension.
    const bool onCard = !framework.cpuOnly && std::ranges::none_of(scene.findings, [&](const Finding& finding) {
        return finding.subject.framework == framework.name && finding.severity == Severity::Error;
    });
    QStringList unloadable;
    for (const Extension& extension : framework.extensions) {
        if (extension.missingSymbol.isEmpty())
            continue;
        judgeSymbols(scene, framework, extension);
        unloadable << extension.package;
    }
    if (onCard)
        judgeOnCards(scene, &framework, keptWhere(framework.extensions, [&](const Extension& extension) {
                         return !unloadable.contains(extension.package);
                     }));
}

void judgeGpuPackages(Scene& scene)
{
    judgeOnCards(scene, nullptr, scene.environment.gpuFiles);
    if (!scene.environment.unscanned.isEmpty())
        scene.add("env-partly-read", {scene.environment.name}, {scene.environment.unscanned.join(", ")});
}

} // namespace gearcheck
