#include "core/audit/ListAudit.h"

#include "core/pep/Requirement.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

QStringList naming(const QString& package, const QStringList& requirements)
{
    return filtered(requirements, [&](const QString& text) { return Requirement::of(text).name == package; });
}

} // namespace

bool ListAuditContext::isRequested(const QString& package) const
{
    return findBy(transformed(lock.plan.requested, Requirement::of), &Requirement::name, package) != nullptr;
}

bool ListAuditContext::isIncoming(const LockedPackage& wheel) const
{
    const Package* present = findBy(installed, &Package::name, wheel.name);
    return !present || present->version != wheel.version;
}

QList<LockedPackage> ListAuditContext::dependentsOf(const QString& package) const
{
    return filtered(wheels(), [&](const LockedPackage& wheel) {
        return !naming(package, wheel.requirements.filter(package)).isEmpty();
    });
}

QStringList ListAuditContext::requirementsOn(const QString& package) const
{
    QStringList all = lock.plan.requirements + lock.plan.constraints;
    for (const LockedPackage& dependent : dependentsOf(package))
        all += dependent.requirements;
    return naming(package, all);
}

Bound ListAuditContext::boundFor(const Finding& fault, const QStringList& constraints)
{
    return {.constraints = constraints, .note = makeFinding("audit-chose-again", {fault.title()}, {}, constraints)};
}

AuditFaults auditList(const ListAuditContext& context, const QStringList& accepted)
{
    const auto excuseAccepted = [&](AuditFaults faults) {
        for (AuditFault& fault : faults) {
            if (accepted.contains(fault.package)) {
                fault.finding.severity = std::min(fault.finding.severity, Severity::Warning);
                fault.bounds.clear();
            }
        }
        return faults;
    };
    const AuditFaults faults =
        excuseAccepted(auditPlaceholders(context) + auditCuda(context) + auditSharedFiles(context));
    const bool hasError = worstSeverity(transformed(faults, &AuditFault::finding)) == Severity::Error;
    return hasError ? faults : faults + excuseAccepted(auditAge(context));
}

} // namespace gearcheck
