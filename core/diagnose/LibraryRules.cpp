#include "core/diagnose/EnvironmentRules.h"
#include "core/diagnose/Fit.h"
#include "core/frameworks/FrameworkSupport.h"
#include "core/platform/Files.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

QStringList evidenceOf(const LibraryUse& use)
{
    QStringList lines{use.name + " → " + (use.winner.path.isEmpty() ? "∅" : describe(use.winner))};
    for (const VersionedPath& copy : use.shadowed)
        lines << "    ✗ " + describe(copy);
    return lines;
}

void addFor(RuleContext& context, const InstalledFramework& framework, const QString& id, const QList<LibraryUse>& uses)
{
    if (uses.isEmpty())
        return;
    QStringList evidence;
    for (const LibraryUse& use : uses)
        evidence += evidenceOf(use);
    context.add(framework, id, {transformed(uses, &LibraryUse::name).join(", ")}, evidence);
}

void judgeMissing(RuleContext& context, const InstalledFramework& framework)
{
    const QList<LibraryUse> missing =
        filtered(framework.libraries, [](const LibraryUse& use) { return use.winner.path.isEmpty(); });
    if (context.environment.activationChangesPaths) {
        addFor(context, framework, "library-depends-on-activation", missing);
        return;
    }
    const auto preloads = supportFor(framework.name).canPreload;
    const bool canPreload = preloads && preloads(framework, context.environment);
    std::map<QString, QList<LibraryUse>> byMessage;
    for (const LibraryUse& use : missing) {
        const bool isCudnn = use.library() == "cudnn";
        if (use.hidesOwn && canPreload)
            byMessage["library-needs-preload"] << use;
        else if (use.optional)
            byMessage["library-optional-missing"] << use;
        else if (use.hidesOwn)
            byMessage[isCudnn ? "library-cudnn-unreachable" : "library-unreachable"] << use;
        else
            byMessage[isCudnn ? "library-cudnn-missing" : "library-missing"] << use;
    }
    for (const auto& [id, uses] : byMessage)
        addFor(context, framework, id, uses);
}

void judgeCudnnVersion(RuleContext& context, const InstalledFramework& framework)
{
    const LibraryUse* cudnn = framework.use("cudnn");
    const Build* build = buildOf(framework, context.machine.os, context.catalog);
    // PyTorch for Windows bundles its own cuDNN, whose version the catalog does not give.
    const bool bundled = cudnn && cudnn->winner.path.contains('/' + framework.name + "/lib/");
    if (!cudnn || !build || bundled || cudnn->winner.version.release().size() < 2 ||
        cudnn->winner.version.majorMinor() >= build->cudnn.majorMinor())
        return;
    if (!supportFor(framework.name).acceptsOlderCudnn)
        context.add(framework, "library-cudnn-too-old",
                    {cudnn->winner.version.text(), build->cudnn.majorMinor().text()}, evidenceOf(*cudnn));
}

} // namespace

// NVIDIA keeps a library's later versions compatible, so a copy known to be no older does no harm.
bool harmsByShadowing(const LibraryUse& use)
{
    if (use.winner.path.isEmpty() || !use.hidesOwn)
        return false;
    const Version& own = use.shadowed.value(0).version;
    return !use.winner.version.isValid() || !own.isValid() || use.winner.version.majorMinor() < own.majorMinor();
}

void judgeLibraries(RuleContext& context, const InstalledFramework& framework)
{
    // With no GPU, most frameworks run on the CPU without NVIDIA's libraries.
    if (context.cards.isEmpty() && !supportFor(framework.name).importNeedsCudaLibraries)
        return;
    judgeMissing(context, framework);
    // If the framework never searches NVIDIA's wheels, a copy on the search path is not to blame for hiding them.
    const auto isShadowed = [&](const LibraryUse& use) {
        const bool unsought = supportFor(framework.name).canPreload && !context.environment.wired &&
                              use.shadowed.value(0).path.contains("-packages/");
        return !unsought && harmsByShadowing(use);
    };
    addFor(context, framework, "library-outside-wins", filtered(framework.libraries, isShadowed));
    judgeCudnnVersion(context, framework);
}

} // namespace gearcheck
