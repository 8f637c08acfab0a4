#include "core/diagnose/EnvironmentRules.h"
#include "core/frameworks/FrameworkSupport.h"
#include "core/packages/Packages.h"
#include "core/pep/Marker.h"
#include "core/pep/Range.h"
#include "core/platform/Files.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

QString nameOf(const Package& package)
{
    return package.name + ' ' + package.version.text();
}

// conda's solver has its own metadata, and what its packages tell pip is often looser or stale.
QStringList unmetRequirements(const RuleContext& context)
{
    const Environment& environment = context.environment;
    const MarkerValues values = markerValues(environment.python, context.machine.os == Os::Windows);
    const auto fromPip = [](const Package& package) { return !package.fromConda; };
    QStringList lines;
    for (const Package& package : filtered(environment.packages, fromPip)) {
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
void judgeUndeclaredLimits(RuleContext& context, const InstalledFramework& framework)
{
    const Release* release = framework.fromConda ? nullptr : context.catalog.release(framework.name, framework.version);
    for (const auto& [name, range] : release ? release->shares : Ranges()) {
        const Package* installed = context.environment.importable(name);
        if (!installed || Specifier::of(range).admits(installed->version))
            continue;
        const QStringList evidence{name + range, nameOf(*installed)};
        // Across its major versions NumPy breaks compiled code. Within one it mostly drops old names.
        const qint64 major = installed->version.part(0);
        const bool otherMajor = !Range(range).meets(Range(QString("==%1.*").arg(major)));
        if (name == "numpy")
            context.add(framework, otherMajor ? "package-numpy-major" : "package-numpy",
                        {installed->version.text(), range}, evidence);
        else
            context.add(framework, "package-out-of-range", {nameOf(*installed), range}, evidence);
    }
}

void judgeParts(RuleContext& context, const InstalledFramework& framework)
{
    const auto mismatched = supportFor(framework.name).mismatchedParts;
    for (const auto& [package, requirement] :
         mismatched ? mismatched(framework, context.environment) : QList<MismatchedPart>())
        context.add(framework, "package-out-of-step", {nameOf(package)}, {requirement, nameOf(package)});
}

void judgeCondaCuda(RuleContext& context)
{
    // The packages that carry their toolkit's own number. cuda-version is only a marker.
    static const QStringList numbered{"cuda",       "cuda-toolkit", "cuda-runtime",    "cuda-cudart",  "cuda-nvrtc",
                                      "cuda-cupti", "cuda-nvcc",    "cuda-nvcc-tools", "cuda-compiler"};
    const auto& installed = context.environment.condaCuda;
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
        context.add("package-conda-mixed", {versions.join(", ")}, evidence);
}

void judgeClash(RuleContext& context, const Clash& clash)
{
    constexpr std::array ids{"package-overwritten", "package-two-openblas", "package-two-openmp"};
    context.add(ids.at(static_cast<std::size_t>(clash.kind)), {clash.packages.join(", ")},
                transformed(clash.files, shownPath));
}

} // namespace

void judgePackages(RuleContext& context)
{
    for (const InstalledFramework& framework : context.environment.frameworks) {
        judgeUndeclaredLimits(context, framework);
        judgeParts(context, framework);
    }
    for (const Clash& clash : context.environment.clashes)
        judgeClash(context, clash);
    judgeCondaCuda(context);
    if (const QStringList unmet = unmetRequirements(context); !unmet.isEmpty())
        context.add("package-conflict", {unmet.first().section(' ', 0, 0)}, unmet);
}

} // namespace gearcheck
