#include "core/base/Lists.h"
#include "core/compat/Fit.h"
#include "core/diagnose/EnvironmentRules.h"
#include "core/system/Files.h"

namespace gearcheck {
namespace {

QStringList evidenceOf(const LibraryUse& use)
{
    QStringList lines{use.name + " → " + (use.winner.path.isEmpty() ? "∅" : describe(use.winner))};
    for (const Copy& copy : use.shadowed)
        lines << "    ✗ " + describe(copy);
    return lines;
}

void addFor(Scene& scene, const InstalledFramework& framework, const QString& id, const QList<LibraryUse>& uses)
{
    if (uses.isEmpty())
        return;
    QStringList evidence;
    for (const LibraryUse& use : uses)
        evidence += evidenceOf(use);
    scene.add(framework, id, {mapped(uses, &LibraryUse::name).join(", ")}, evidence);
}

void judgeMissing(Scene& scene, const InstalledFramework& framework)
{
    const QList<LibraryUse> missing =
        keptWhere(framework.libraries, [](const LibraryUse& use) { return use.winner.path.isEmpty(); });
    if (scene.environment.activationChangesPaths) {
        addFor(scene, framework, "library-depends-on-activation", missing);
        return;
    }
    // ONNX Runtime's makers leave it to each program to load NVIDIA's wheels, and many do.
    const InstalledFramework* torch = scene.environment.framework("torch");
    const bool canPreload =
        framework.name == "onnxruntime" &&
        (framework.version >= Version("1.21") || (torch && torch->cuda.part(0) == framework.cuda.part(0)));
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
        addFor(scene, framework, id, uses);
}

// NVIDIA keeps a library's later versions compatible, so a copy known to be no older does no harm.
bool harmsByShadowing(const LibraryUse& use)
{
    if (use.winner.path.isEmpty() || !use.hidesOwn)
        return false;
    const Version& own = use.shadowed.value(0).version;
    return !use.winner.version.isValid() || !own.isValid() || use.winner.version.majorMinor() < own.majorMinor();
}

void judgeCudnnVersion(Scene& scene, const InstalledFramework& framework)
{
    const LibraryUse* cudnn = framework.use("cudnn");
    const Build* build = buildOf(framework, scene.machine.os, scene.catalog);
    // PyTorch for Windows carries its own, whose version the catalog does not give.
    const bool bundled = framework.name == "torch" && cudnn && cudnn->winner.path.contains("/torch/lib/");
    if (!cudnn || !build || bundled || cudnn->winner.version.release().size() < 2 ||
        cudnn->winner.version.majorMinor() >= build->cudnn.majorMinor())
        return;
    // Only the other three refuse to start; the catalog's number for ONNX Runtime is what it was tested with.
    if (framework.name != "onnxruntime")
        scene.add(framework, "library-cudnn-too-old", {cudnn->winner.version.text(), build->cudnn.majorMinor().text()},
                  evidenceOf(*cudnn));
}

} // namespace

void judgeLibraries(Scene& scene, const InstalledFramework& framework)
{
    // With no card the others run on the processor all the same, but PyTorch cannot be imported without them.
    if (scene.cards.isEmpty() && framework.name != "torch")
        return;
    judgeMissing(scene, framework);
    // By itself ONNX Runtime never looks in other packages, so no folder on the search path is to blame for that.
    const auto isShadowed = [&](const LibraryUse& use) {
        const bool unsought = framework.name == "onnxruntime" && !scene.environment.wired &&
                              use.shadowed.value(0).path.contains("-packages/");
        return !unsought && harmsByShadowing(use);
    };
    addFor(scene, framework, "library-outside-wins", keptWhere(framework.libraries, isShadowed));
    judgeCudnnVersion(scene, framework);
}

} // namespace gearcheck
