#include "core/audit/ListAudit.h"
#include "core/pep/Requirement.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

// CUDA's own wheels are left to auditCuda().
bool ownSameFiles(const LockedPackage& left, const LockedPackage& right, const Catalog& catalog)
{
    if (left.name == right.name || left.name.startsWith("nvidia-"))
        return false;
    // tensorflow and tensorflow-gpu of one release have been the same files since 2.1.
    if (left.name == "tensorflow-gpu" && right.name == "tensorflow" && left.version == right.version &&
        left.version >= Version("2.1"))
        return false;
    const auto matchesBoth = [&](const NamePattern& pattern) {
        return pattern.matches(left.name) && pattern.matches(right.name);
    };
    return findIf(catalog.packages.sameFiles, matchesBoth) ||
           findIf(catalog.frameworks, [&](const Framework& one) { return matchesBoth(one.packaging.conflicts); });
}

// The set's own build takes the other's place, and so has to meet what is asked of that.
AuditFault omit(const LockedPackage& twin, const LockedPackage& kept, const ListAuditContext& context)
{
    QStringList constraints;
    for (const Requirement& need : transformed(context.requirementsOn(twin.name), Requirement::of)) {
        if (!need.specifier.clauses.isEmpty())
            constraints << kept.name + need.specifier.text();
    }
    Finding finding = makeFinding("audit-same-files", {twin.name, kept.name});
    finding.severity = Severity::Error;
    return {twin.name, finding, {{constraints, twin.name, {}, makeFinding("audit-omitted", {twin.name, kept.name})}}};
}

} // namespace

AuditFaults auditSharedFiles(const ListAuditContext& context)
{
    const auto isOfTheSet = [&](const LockedPackage& wheel) {
        return findBy(context.lock.plan.frameworks, &PlannedFramework::distribution, wheel.name) ||
               (context.isRequested(wheel.name) && context.catalog.extra(wheel.name));
    };
    const auto mayHaveTwin = [&](const LockedPackage& wheel) {
        return !conflictGroup(wheel.name).isEmpty() ||
               findIf(context.catalog.packages.sameFiles,
                      [&](const NamePattern& one) { return one.matches(wheel.name); });
    };
    const QList<LockedPackage> wheels = filtered(context.wheels(), mayHaveTwin);
    AuditFaults faults;
    for (qsizetype second = 1; second < wheels.size(); ++second) {
        for (qsizetype first = 0; first < second; ++first) {
            const bool swapped = isOfTheSet(wheels[second]);
            const LockedPackage& kept = wheels[swapped ? second : first];
            const LockedPackage& twin = wheels[swapped ? first : second];
            if (!ownSameFiles(kept, twin, context.catalog))
                continue;
            if (isOfTheSet(kept) && !context.isRequested(twin.name))
                faults << omit(twin, kept, context);
            else
                faults << AuditFault{twin.name, makeFinding("audit-same-files", {twin.name, kept.name})};
        }
    }
    return faults;
}

} // namespace gearcheck
