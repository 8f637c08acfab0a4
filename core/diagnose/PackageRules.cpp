#include "core/base/Lists.h"
#include "core/base/Marker.h"
#include "core/base/Range.h"
#include "core/diagnose/EnvironmentRules.h"
#include "core/machine/Packages.h"
#include "core/system/Files.h"

namespace gearcheck {
namespace {

QString nameOf(const Package& package)
{
    return package.name + ' ' + package.version.text();
}

// conda's solver has its own metadata, and what its packages tell pip is often looser or stale.
QStringList unmetRequirements(const Scene& scene)
{
    const Environment& environment = scene.environment;
    const MarkerValues values = markerValues(environment.python, scene.machine.os == Os::Windows);
    const auto fromPip = [](const Package& package) { return !package.fromConda; };
    QStringList lines;
    for (const Package& package : keptWhere(environment.packages, fromPip)) {
        for (const Requirement& requirement : requirementsOf(package)) {
            const Package* installed = environment.importable(requirement.name);
            if (installed && !requirement.admits(installed->version) &&
                markerHolds(requirement.marker, values).value_or(false))
                lines << QString("%1: %2 ≠ %3")
                             .arg(nameOf(package), requirement.text.section(';', 0, 0).trimmed(), nameOf(*installed));
        }
    }
    return lines;
}

// The catalog has the limits that a release failed to declare.
void judgeUndeclaredLimits(Scene& scene, const InstalledFramework& framework)
{
    const Release* release = framework.fromConda ? nullptr : scene.catalog.release(framework.name, framework.version);
    for (const auto& [name, range] : release ? release->shares : Ranges()) {
        const Package* installed = scene.environment.importable(name);
        if (!installed || inRange(installed->version, range))
            continue;
        const QStringList evidence{name + range, nameOf(*installed)};
        // Across its major versions NumPy breaks compiled code. Within one it mostly drops old names.
        const qint64 major = installed->version.part(0);
        const bool otherMajor = !Range(range).meets(Range(QString("==%1.*").arg(major)));
        if (name == "numpy")
            scene.add(framework, otherMajor ? "package-numpy-major" : "package-numpy",
                      {installed->version.text(), range}, evidence);
        else
            scene.add(framework, "package-out-of-range", {nameOf(*installed), range}, evidence);
    }
}

// Neither requires the other exactly, but a plugin of another version is skipped and JAX falls back to the processor.
void judgeJaxParts(Scene& scene, const InstalledFramework& jaxlib)
{
    const Version version = jaxlib.version.withoutLocal();
    for (const Package& package : scene.environment.packages) {
        const bool plugin = package.name.startsWith("jax-cuda") && package.version != version;
        if (plugin || (package.name == "jax" && version >= Version("0.3") && package.version < version))
            scene.add(jaxlib, "package-out-of-step", {nameOf(package)}, {nameOf(package)});
    }
}

void judgeTorchParts(Scene& scene, const InstalledFramework& torch)
{
    for (const Package& listed : scene.environment.inherited + scene.environment.packages) {
        const Package* companion = isTorchCompanion(listed.name) ? scene.environment.importable(listed.name) : nullptr;
        if (!companion || companion->fromConda)
            continue;
        const QList<Requirement> requirements = requirementsOf(*companion);
        const Requirement* onTorch = firstWith(requirements, &Requirement::name, QString("torch"));
        const QString& flavour = companion->version.local();
        const QString torchFlavour = torch.cpuOnly ? "cpu" : "cu" + QString::number(torch.cuda.part(0));
        // torchcodec's CPU build decodes beside any PyTorch.
        const bool mustMatch = flavour.startsWith("cu") || (flavour == "cpu" && companion->name != "torchcodec");
        const bool otherFlavour =
            mustMatch && !flavour.startsWith(torchFlavour) && (torch.cpuOnly || torch.cuda.isValid());
        if (otherFlavour || (onTorch && !onTorch->admits(torch.version)))
            scene.add(torch, "package-out-of-step", {nameOf(*companion)},
                      {onTorch ? onTorch->text : QString(), nameOf(*companion)});
    }
}

void judgeCondaCuda(Scene& scene)
{
    // The packages that carry their toolkit's own number. cuda-version is only a marker.
    static const QStringList numbered{"cuda",       "cuda-toolkit", "cuda-runtime",    "cuda-cudart",  "cuda-nvrtc",
                                      "cuda-cupti", "cuda-nvcc",    "cuda-nvcc-tools", "cuda-compiler"};
    const auto& installed = scene.environment.condaCuda;
    QStringList versions;
    QStringList evidence;
    for (const auto& [name, version] : installed) {
        if (!numbered.contains(name))
            continue;
        versions << version.majorMinor().text();
        evidence << name + ' ' + version.text();
    }
    // TensorFlow's own guide once paired cudatoolkit with an nvcc of another minor version.
    if (const auto old = installed.find("cudatoolkit");
        old != installed.end() && !versions.isEmpty() && Version(versions.first()).part(0) != old->second.part(0)) {
        versions << old->second.majorMinor().text();
        evidence << "cudatoolkit " + old->second.text();
    }
    versions.removeDuplicates();
    versions.sort();
    if (versions.size() > 1)
        scene.add("package-conda-mixed", {versions.join(", ")}, evidence);
}

void judgeClash(Scene& scene, const Clash& clash)
{
    constexpr std::array ids{"package-overwritten", "package-two-openblas", "package-two-openmp"};
    scene.add(ids.at(static_cast<std::size_t>(clash.kind)), {clash.packages.join(", ")},
              mapped(clash.files, shownPath));
}

} // namespace

void judgePackages(Scene& scene)
{
    for (const InstalledFramework& framework : scene.environment.frameworks) {
        judgeUndeclaredLimits(scene, framework);
        if (framework.name == "jax")
            judgeJaxParts(scene, framework);
        else if (framework.name == "torch")
            judgeTorchParts(scene, framework);
    }
    for (const Clash& clash : scene.environment.clashes)
        judgeClash(scene, clash);
    judgeCondaCuda(scene);
    if (const QStringList unmet = unmetRequirements(scene); !unmet.isEmpty())
        scene.add("package-conflict", {unmet.first().section(' ', 0, 0)}, unmet);
}

} // namespace gearcheck
