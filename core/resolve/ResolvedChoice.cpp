#include "core/resolve/ResolvedChoice.h"

#include "core/pep/Marker.h"
#include "core/pep/Requirement.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

// The first package of the list that requires another version of `package`, and that requirement.
std::optional<std::pair<LockedPackage, Requirement>> rejecterOf(const QString& package, const Version& version,
                                                                const QList<LockedPackage>& wheels)
{
    for (const LockedPackage& wheel : wheels) {
        for (const Requirement& need : transformed(wheel.requirements.filter(package), Requirement::of)) {
            if (need.name == package && !need.admits(version) && !isCompanion(wheel.name))
                return std::pair(wheel, need);
        }
    }
    return std::nullopt;
}

// Within a series a companion's metadata says which framework it fits. The framework's own index may lack a release
// that the catalog does not name, so there the pin gives way only if a package needs that.
void followCompanions(Plan& plan, const QList<LockedPackage>& wheels)
{
    for (const Requirement& pin : transformed(plan.requirements, Requirement::of)) {
        const LockedPackage* chosen = isCompanion(pin.name) ? findBy(wheels, &LockedPackage::name, pin.name) : nullptr;
        const Version pinned = pin.specifier.clauses.value(0).bound;
        if (!chosen || pin.text != pin.name + "==" + pinned.text() ||
            chosen->version.majorMinor() != pinned.majorMinor() ||
            (plan.indexes.contains(pin.name) && !rejecterOf(pin.name, pinned, wheels)))
            continue;
        for (QStringList* lines : {&plan.requirements, &plan.pins})
            std::ranges::replace(*lines, pin.text, QString(pin.name + "==" + chosen->version.withoutLocal().text()));
    }
}

void sayWhoChose(Plan& plan, QList<LockedPackage> wheels)
{
    std::ranges::stable_partition(wheels, [&](const LockedPackage& wheel) { return plan.isRequested(wheel.name); });
    const PlannedFramework& framework = plan.frameworks.first();
    const QList<Release> newer = filtered(Catalog::current().framework(framework.name)->releases,
                                          [&](const Release& release) { return release.version > framework.version; });
    const auto rejecter =
        newer.isEmpty() ? std::nullopt : rejecterOf(framework.distribution, newer.last().version, wheels);
    if (!rejecter || plan.whyThisRelease.id == "reason-as-asked")
        return;
    const Message why{"reason-package-chooses", {rejecter->first.nameAndVersion(), rejecter->second.text}};
    plan.reasons.removeIf(
        [&](const Message& reason) { return reason.id == why.id || reason.id == "reason-newer-shared"; });
    plan.reasons << why;
    plan.whyThisRelease = why;
}

} // namespace

Plan withRanges(Plan plan)
{
    plan.requirements = plan.open.requirements;
    plan.pins.clear();
    // Their wheels depend on the framework that is yet to be chosen.
    plan.omitted += transformed(std::exchange(plan.extensions, {}), &PlannedExtension::name);
    if (!plan.open.byPackages)
        return plan;
    for (const PlannedFramework& framework : plan.frameworks) {
        if (plan.indexes.contains(framework.name))
            plan.withoutRequirements << framework.name;
    }
    plan.indexes.clear();
    return plan;
}

std::map<QString, Version> versionsChosenIn(const Lockfile& list, const Plan& plan)
{
    std::map<QString, Version> versions;
    for (const LockedPackage& wheel : list.packages.wheels) {
        const bool tellsCuda = wheel.name.startsWith("nvidia-cuda-runtime") && list.plan.withoutRequirements.isEmpty();
        if (plan.open.free.contains(wheel.name) || tellsCuda)
            versions[wheel.name] =
                list.plan.indexes.contains(wheel.name) ? wheel.version : wheel.version.withoutLocal();
    }
    return versions;
}

void followChoice(Plan& plan, const QList<LockedPackage>& wheels)
{
    const bool sameFrameworks = std::ranges::all_of(plan.frameworks, [&](const PlannedFramework& framework) {
        const LockedPackage* chosen = findBy(wheels, &LockedPackage::name, framework.distribution);
        return chosen && chosen->version.withoutLocal() == framework.version;
    });
    if (plan.frameworks.isEmpty() || !sameFrameworks)
        return;
    followCompanions(plan, wheels);
    sayWhoChose(plan, wheels);
}

bool meetsRequirements(const Lockfile& list, const QStringList& requirements)
{
    const MarkerValues values = markerValues(list.plan.python, list.plan.os == Os::Windows);
    return std::ranges::all_of(requirements, [&](const QString& text) {
        const Requirement wanted = Requirement::of(text);
        const LockedPackage* wheel = findBy(list.packages.wheels, &LockedPackage::name, wanted.name);
        const bool hasExtras =
            !text.contains('[') || !list.plan.requirements.filter(text.section(']', 0, 0) + ']').isEmpty();
        return !markerHolds(wanted.marker, values).value_or(true) ||
               (wheel && wanted.admits(wheel->version) && hasExtras);
    });
}

bool isResolutionOf(const Plan& plan, const Lockfile& list)
{
    const Plan& other = list.plan;
    const auto hasBuild = [&](const PlannedFramework& framework) {
        const LockedPackage* wheel = findBy(list.packages.wheels, &LockedPackage::name, framework.distribution);
        return wheel && wheel->version == framework.wheelVersion;
    };
    // Which of conda's packages go depends on the plan's frameworks and pins.
    const bool changesConda = list.kind == EnvironmentKind::Conda && !list.bringsPython();
    return other.withoutRequirements.isEmpty() && plan.extensions.isEmpty() && !changesConda &&
           std::tie(plan.python, plan.conda, plan.indexes, plan.sourceBuilds, plan.asOf) ==
               std::tie(other.python, other.conda, other.indexes, other.sourceBuilds, other.asOf) &&
           std::ranges::all_of(plan.frameworks, hasBuild) && meetsRequirements(list, plan.requirements);
}

} // namespace gearcheck
