#include "core/audit/ListAudit.h"
#include "core/pep/Requirement.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

constexpr int daysOfFarBehind = 365;
constexpr int releasesOfFarBehind = 10; // where the index gives no dates

bool looksEmpty(const LockedPackage& wheel)
{
    constexpr qint64 largestPlaceholder = 10'000;
    return std::ranges::all_of(wheel.version.release(), [](qint64 part) { return part == 0; }) && wheel.file.size > 0 &&
           wheel.file.size < largestPlaceholder;
}

bool isBehind(const LockedPackage& wheel, const QDate& date)
{
    return wheel.uploaded.isValid() && date.isValid() ? wheel.uploaded.daysTo(date) > daysOfFarBehind
                                                      : wheel.passedOver >= releasesOfFarBehind;
}

} // namespace

AuditFaults auditPlaceholders(const ListAuditContext& context)
{
    const QList<Requirement> known = transformed(context.catalog.packages.placeholders, Requirement::of);
    AuditFaults faults;
    for (const LockedPackage& wheel : context.wheels()) {
        const bool listed =
            findIf(known, [&](const Requirement& one) { return one.name == wheel.name && one.admits(wheel.version); });
        if ((!listed && !looksEmpty(wheel)) || !context.isIncoming(wheel))
            continue;
        Finding finding = makeFinding("audit-placeholder", {wheel.nameAndVersion()}, {},
                                      transformed(context.dependentsOf(wheel.name), &LockedPackage::nameAndVersion));
        const Bound bound =
            ListAuditContext::boundFor(finding, {wheel.name + '>' + wheel.version.withoutLocal().text()});
        if (listed || context.isRequested(wheel.name))
            faults << AuditFault{wheel.name, finding, {bound}};
        else
            faults << AuditFault{wheel.name, finding.asGuess()};
    }
    return faults;
}

// A release is as new as it may be if a requirement or the Python keeps the later ones out. What is left was passed
// over for its own needs, or for lack of a wheel.
AuditFaults auditAge(const ListAuditContext& context)
{
    const Plan& plan = context.lock.plan;
    const QList<LockedPackage> suspects = filtered(context.wheels(), [&](const LockedPackage& wheel) {
        return wheel.passedOver > 0 && context.isIncoming(wheel) && frameworkOf(wheel.name).isEmpty() &&
               !isCompanion(wheel.name) && !plan.extension(wheel.name) &&
               (wheel.version.isPreRelease() || isBehind(wheel, plan.asOf.isValid() ? plan.asOf : context.today));
    });
    QStringList requirements;
    for (const LockedPackage& wheel : suspects) {
        requirements << wheel.name;
        requirements += filtered(context.requirementsOn(wheel.name),
                                 [&](const QString& text) { return Requirement::of(text).admits(wheel.version); });
    }
    AuditFaults faults;
    for (const LockedPackage& newest : suspects.isEmpty() ? suspects : context.newestReleases(requirements)) {
        const LockedPackage& wheel = *findBy(suspects, &LockedPackage::name, newest.name);
        const bool early = wheel.version.isPreRelease() && !newest.version.isPreRelease();
        if (!early && (newest.version <= wheel.version || !isBehind(wheel, newest.uploaded)))
            continue;
        const Finding finding = makeFinding(early ? "audit-pre-release" : "audit-far-behind",
                                            {wheel.nameAndVersion(), newest.version.text()});
        const AuditFault fault{
            wheel.name,
            finding,
            {ListAuditContext::boundFor(finding, {early || !context.isRequested(wheel.name)
                                                      ? QString(wheel.name + "==" + newest.version.text())
                                                      : QString(wheel.name + '>' + wheel.version.text())})}};
        faults.insert(context.isRequested(wheel.name) ? 0 : faults.size(), fault);
    }
    return faults;
}

} // namespace gearcheck
