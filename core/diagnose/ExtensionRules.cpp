#include "core/base/Lists.h"
#include "core/diagnose/EnvironmentRules.h"
#include "core/machine/Extensions.h"
#include "core/system/Files.h"

#include <QRegularExpression>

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

// bitsandbytes and its like hold a library for each CUDA, and take the one that is named after PyTorch's.
QList<Extension> loadedAmong(Scene& scene, const QList<Extension>& files)
{
    static const QRegularExpression named(R"(cuda(\d{3})(?!\d)[^/]*$)");
    const auto cudaOf = [](const Extension& file) { return named.match(file.code.file).captured(1); };
    const InstalledFramework* torch = scene.environment.framework("torch");
    if (!torch || torch->cuda.release().size() < 2 || firstWith(files, cudaOf, QString()))
        return files;
    const QString wanted = QString(torch->cuda.text()).remove('.');
    const QList<Extension> own = keptWhere(files, [&](const Extension& file) { return cudaOf(file) == wanted; });
    if (own.isEmpty() && !scene.cards.isEmpty())
        scene.add("extension-other-cuda", {files.first().package, torch->cuda.text()},
                  mapped(files, [](const Extension& file) { return shownPath(file.code.file); }));
    return own.isEmpty() ? files : own;
}

// A package may hold one library for each generation, so it lacks code only if all of them do. One that stands on no
// framework may well be meant for the CPU, which makes its fault a warning.
void judgeOnCard(Scene& scene, const InstalledFramework* framework, const QList<Extension>& files, const Gpu& card)
{
    const auto fitOfFile = [&](const Extension& file) {
        return fitOf(stackOf(file, scene.catalog), card, scene.machine, scene.catalog);
    };
    const QList<Extension> fitting = keptWhere(files, [&](const Extension& file) {
        const Fit fit = fitOfFile(file);
        return fit.runs() || fit.kind == Fit::Kind::Unknown;
    });
    const Extension* waiting = firstWhere(files, [&](const Extension& file) {
        return fitOfFile(file).kind == Fit::Kind::DriverTooOld && !firstWith(fitting, familyOf, familyOf(file));
    });
    const QStringList arguments{files.first().package, card.shortName()};
    const auto add = [&](const char* id, const QStringList& more, const QList<Extension>& shown, bool whollyOff) {
        const QStringList evidence = mapped(shown, [](const Extension& file) { return describe(file.code); });
        Finding finding = makeFinding(id, arguments + more, {scene.environment.path, {}, card.name},
                                      evidence + QStringList{describe(card)});
        finding.severity = framework && whollyOff ? Severity::Error : Severity::Warning;
        if (!firstWith(scene.findings, &Finding::message, finding.message))
            scene.findings << finding;
    };
    if (waiting) {
        const Stack stack = stackOf(*waiting, scene.catalog);
        add(fitting.isEmpty() ? "extension-needs-driver" : "extension-part-needs-driver",
            neededAndFound(fitOfFile(*waiting), stack, scene.machine.driver), {*waiting}, fitting.isEmpty());
    } else if (!fitting.isEmpty()) {
        if (!firstWith(fitting, &Extension::missingLibrary, QString()) && !scene.environment.activationChangesPaths)
            add("extension-library-missing", {fitting.first().missingLibrary}, {fitting.first()}, true);
    } else if (framework) {
        const QStringList evidence = mapped(files, [](const Extension& file) { return describe(file.code); });
        scene.add(*framework, "extension-no-code", arguments, evidence + QStringList{describe(card)}, card);
    } else {
        add("extension-for-other-cards", {}, files, true);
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
        const QList<Extension> loaded = loadedAmong(scene, withKernels.isEmpty() ? files : withKernels);
        for (const Gpu& card : scene.cards)
            judgeOnCard(scene, framework, loaded, card);
    }
}

void judgeAll(Scene& scene, const InstalledFramework& framework, const QList<Extension>& extensions, bool onCard)
{
    QStringList unloadable;
    for (const Extension& extension : extensions) {
        if (extension.missingSymbol.isEmpty())
            continue;
        judgeSymbols(scene, framework, extension);
        unloadable << extension.package;
    }
    if (onCard)
        judgeOnCards(scene, &framework, keptWhere(extensions, [&](const Extension& extension) {
                         return !unloadable.contains(extension.package);
                     }));
}

} // namespace

void judgeExtensions(Scene& scene, const InstalledFramework& framework)
{
    // What keeps the framework off the card need not be said again of each extension.
    const bool onCard = !framework.cpuOnly && std::ranges::none_of(scene.findings, [&](const Finding& finding) {
        return finding.subject.framework == framework.name && finding.severity == Severity::Error;
    });
    const QStringList& optional = scene.catalog.packages.optionalLibraries;
    judgeAll(scene, framework,
             keptWhere(framework.extensions, [&](const Extension& file) { return !optional.contains(file.package); }),
             onCard);
    for (const QString& package : optional) {
        Scene aside{scene.environment, scene.machine, scene.catalog, scene.cards};
        judgeAll(aside, framework,
                 keptWhere(framework.extensions, [&](const Extension& file) { return file.package == package; }),
                 onCard);
        if (!aside.findings.isEmpty())
            scene.add("extension-goes-without", {package}, aside.findings.first().evidence);
    }
}

void judgeGpuPackages(Scene& scene)
{
    judgeOnCards(scene, nullptr, scene.environment.gpuFiles);
    if (!scene.environment.unscanned.isEmpty())
        scene.add("env-partly-read", {scene.environment.name}, {scene.environment.unscanned.join(", ")});
}

} // namespace gearcheck
