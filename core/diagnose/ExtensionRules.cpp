#include "core/diagnose/EnvironmentRules.h"
#include "core/environments/Extensions.h"
#include "core/platform/Files.h"
#include "core/util/Lists.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

void judgeSymbols(RuleContext& context, const InstalledFramework& framework, const Extension& extension)
{
    const QStringList evidence{shownPath(extension.code.file), extension.missingSymbol};
    const Package* package = context.environment.importable(extension.package);
    const auto knows = [](CxxAbi abi) { return abi != CxxAbi::Unknown; };
    if (frameworkOfCompanion(extension.package, context.catalog) == framework.name && package && !package->fromConda)
        context.add(framework, "package-out-of-step", {package->name + ' ' + package->version.text()}, evidence);
    else if (framework.cpuOnly && !extension.missingLibrary.isEmpty())
        context.add(framework, "extension-needs-cuda-build", {extension.package}, evidence);
    else if (knows(extension.abi) && knows(framework.abi) && extension.abi != framework.abi)
        context.add(framework, "extension-abi", {extension.package, framework.abi == CxxAbi::Cxx11 ? "1" : "0"},
                    evidence);
    else
        context.add(framework, extension.stableAbi ? "extension-needs-newer" : "extension-other-release",
                    {extension.package}, evidence);
}

// Packages such as bitsandbytes ship a library for each CUDA version, and load the one that matches PyTorch's.
QList<Extension> loadedAmong(RuleContext& context, const QList<Extension>& files)
{
    static const QRegularExpression named(R"(cuda(\d{3})(?!\d)[^/]*$)");
    const auto cudaOf = [](const Extension& file) { return named.match(file.code.file).captured(1); };
    const InstalledFramework* torch = context.environment.framework("torch");
    if (!torch || torch->cuda.release().size() < 2 || findBy(files, cudaOf, QString()))
        return files;
    const QString wanted = QString(torch->cuda.text()).remove('.');
    const QList<Extension> own = filtered(files, [&](const Extension& file) { return cudaOf(file) == wanted; });
    if (own.isEmpty() && !context.cards.isEmpty())
        context.add("extension-other-cuda", {files.first().package, torch->cuda.text()},
                    transformed(files, [](const Extension& file) { return shownPath(file.code.file); }));
    return own.isEmpty() ? files : own;
}

// A package may ship one library for each GPU generation, so it lacks code only if all of them do. A package that needs
// no framework may be meant for the CPU, so it gets only a warning.
void judgeOnCard(RuleContext& context, const InstalledFramework* framework, const QList<Extension>& files,
                 const Gpu& card)
{
    const auto fitOfFile = [&](const Extension& file) {
        return fitOf(buildInfoOf(file, context.catalog), card, context.machine, context.catalog);
    };
    const QList<Extension> fitting = filtered(files, [&](const Extension& file) {
        const Fit fit = fitOfFile(file);
        return fit.runs() || fit.kind == Fit::Kind::Unknown;
    });
    const Extension* waiting = findIf(files, [&](const Extension& file) {
        return fitOfFile(file).kind == Fit::Kind::DriverTooOld && !findBy(fitting, familyOf, familyOf(file));
    });
    const QStringList arguments{files.first().package, card.shortName()};
    const auto add = [&](const char* id, const QStringList& more, const QList<Extension>& shown, bool whollyOff) {
        const QStringList evidence = transformed(shown, [](const Extension& file) { return describe(file.code); });
        Finding finding = makeFinding(id, arguments + more, {context.environment.path, {}, card.name},
                                      evidence + QStringList{describe(card)});
        finding.severity = framework && whollyOff ? Severity::Error : Severity::Warning;
        if (!findBy(context.findings, &Finding::message, finding.message))
            context.findings << finding;
    };
    if (waiting) {
        const CudaBuildInfo stack = buildInfoOf(*waiting, context.catalog);
        add(fitting.isEmpty() ? "extension-needs-driver" : "extension-part-needs-driver",
            neededAndFound(fitOfFile(*waiting), stack, context.machine.driver), {*waiting}, fitting.isEmpty());
    } else if (!fitting.isEmpty()) {
        if (!findBy(fitting, &Extension::missingLibrary, QString()) && !context.environment.activationChangesPaths)
            add("extension-library-missing", {fitting.first().missingLibrary}, {fitting.first()}, true);
    } else if (framework) {
        const QStringList evidence = transformed(files, [](const Extension& file) { return describe(file.code); });
        context.add(*framework, "extension-no-code", arguments, evidence + QStringList{describe(card)}, card);
    } else {
        add("extension-for-other-cards", {}, files, true);
    }
}

void judgeOnCards(RuleContext& context, const InstalledFramework* framework, const QList<Extension>& extensions)
{
    std::map<QString, QList<Extension>> byPackage;
    for (const Extension& file : extensions) {
        if (!file.code.isEmpty() || file.cuda.isValid())
            byPackage[file.package] << file;
    }
    for (const auto& [package, files] : byPackage) {
        const QList<Extension> withKernels =
            filtered(files, [](const Extension& file) { return !file.code.isEmpty(); });
        const QList<Extension> loaded = loadedAmong(context, withKernels.isEmpty() ? files : withKernels);
        for (const Gpu& card : context.cards)
            judgeOnCard(context, framework, loaded, card);
    }
}

void judgeAll(RuleContext& context, const InstalledFramework& framework, const QList<Extension>& extensions,
              bool onCard)
{
    QStringList unloadable;
    for (const Extension& extension : extensions) {
        if (extension.missingSymbol.isEmpty())
            continue;
        judgeSymbols(context, framework, extension);
        unloadable << extension.package;
    }
    if (onCard)
        judgeOnCards(context, &framework, filtered(extensions, [&](const Extension& extension) {
                         return !unloadable.contains(extension.package);
                     }));
}

} // namespace

void judgeExtensions(RuleContext& context, const InstalledFramework& framework)
{
    // If the framework itself cannot use the GPU, do not repeat that for each extension.
    const bool onCard = !framework.cpuOnly && std::ranges::none_of(context.findings, [&](const Finding& finding) {
        return finding.subject.framework == framework.name && finding.severity == Severity::Error;
    });
    const QStringList& optional = context.catalog.packages.optionalLibraries;
    judgeAll(context, framework,
             filtered(framework.extensions, [&](const Extension& file) { return !optional.contains(file.package); }),
             onCard);
    for (const QString& package : optional) {
        RuleContext aside{context.environment, context.machine, context.catalog, context.cards};
        judgeAll(aside, framework,
                 filtered(framework.extensions, [&](const Extension& file) { return file.package == package; }),
                 onCard);
        if (!aside.findings.isEmpty())
            context.add("extension-goes-without", {package}, aside.findings.first().evidence);
    }
}

void judgeGpuPackages(RuleContext& context)
{
    judgeOnCards(context, nullptr, context.environment.gpuFiles);
    if (!context.environment.unscanned.isEmpty())
        context.add("env-partly-read", {context.environment.name}, {context.environment.unscanned.join(", ")});
}

} // namespace gearcheck
