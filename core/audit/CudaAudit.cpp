#include "core/audit/ListAudit.h"
#include "core/diagnose/Fit.h"
#include "core/pep/Requirement.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

// The CUDA major version that a package is made for, going by its name or version. 0 if they do not tell.
int cudaMajorOf(const LockedPackage& wheel, const Catalog& catalog)
{
    const PackageFacts& facts = catalog.packages;
    if (facts.cudaInVersion.contains(wheel.name))
        return static_cast<int>(wheel.version.part(0));
    return facts.cudaInName.matches(wheel.name) ? facts.cudaInName.expression.match(wheel.name).captured(1).toInt() : 0;
}

QString constraintAgainst(const LockedPackage& wheel, const Catalog& catalog)
{
    return catalog.packages.cudaInVersion.contains(wheel.name)
               ? QString("%1!=%2.*").arg(wheel.name).arg(wheel.version.part(0))
               : QString(wheel.name + "<0");
}

// The nearest package that needs this one and is not itself a part of CUDA, or else the one that was asked for.
LockedPackage originOf(const LockedPackage& wheel, const ListAuditContext& context)
{
    QList<LockedPackage> chain{wheel};
    for (qsizetype at = 0; at < chain.size(); ++at) {
        if (context.isRequested(chain[at].name) || cudaMajorOf(chain[at], context.catalog) == 0)
            return chain[at];
        chain += filtered(context.dependentsOf(chain[at].name),
                          [&](const LockedPackage& one) { return !findBy(chain, &LockedPackage::name, one.name); });
    }
    return chain.last();
}

bool areVariants(const LockedPackage& left, const LockedPackage& right)
{
    return left.name != right.name && left.name.startsWith("nvidia-") && !conflictGroup(left.name).isEmpty() &&
           conflictGroup(left.name) == conflictGroup(right.name);
}

// Some packages require a library for each CUDA version, and load the one that fits.
bool comesWithItsVariants(const LockedPackage& wheel, const ListAuditContext& context)
{
    const QStringList dependents = transformed(context.dependentsOf(wheel.name), &LockedPackage::name);
    return findIf(context.wheels(), [&](const LockedPackage& other) {
        return areVariants(wheel, other) && findIf(context.dependentsOf(other.name), [&](const LockedPackage& one) {
                   return dependents.contains(one.name);
               });
    });
}

// No value if one of the GPUs runs this CUDA.
std::optional<Finding> whyCudaCannotRun(int major, const LockedPackage& origin, const ListAuditContext& context)
{
    const QList<Fit> fits = transformed(
        context.gpus, [&](const Gpu& gpu) { return fitOfCudaMajor(major, gpu, context.machine, context.catalog); });
    if (fits.isEmpty() || findIf(fits, [](const Fit& fit) { return fit.runs(); }))
        return std::nullopt;
    const QStringList arguments{origin.nameAndVersion(), QString::number(major)};
    if (const Fit* waiting = findBy(fits, &Fit::kind, Fit::Kind::DriverTooOld))
        return makeFinding("audit-needs-driver",
                           arguments +
                               QStringList{context.machine.driver.version.text(),
                                           waiting->driverNeeded.isValid() ? waiting->driverNeeded.text() : "?"});
    Finding finding = makeFinding("audit-cuda-lacks-gpu", arguments + QStringList{context.gpus.first().shortName()});
    finding.cause = fits.first().kind == Fit::Kind::GpuTooOld ? Cause::GpuTooOld : Cause::GpuTooNew;
    return finding;
}

bool isPlannedForCpu(const LockedPackage& wheel, const Plan& plan)
{
    const PlannedFramework* planned = findBy(plan.frameworks, &PlannedFramework::distribution, wheel.name);
    return planned && !planned->onCard;
}

// NVIDIA's wheels for two CUDA majors write to the same files. Either the package or the set has to change.
AuditFaults twoCudasIn(const ListAuditContext& context)
{
    AuditFaults faults;
    const qint64 planned = context.lock.plan.cuda.part(0);
    for (const LockedPackage& wheel : context.wheels()) {
        const int major = cudaMajorOf(wheel, context.catalog);
        const LockedPackage* kept =
            major == 0 || major == planned ? nullptr : findIf(context.wheels(), [&](const LockedPackage& other) {
                const int otherMajor = areVariants(wheel, other) ? cudaMajorOf(other, context.catalog) : 0;
                return otherMajor > 0 && (otherMajor == planned || otherMajor < major);
            });
        if (!kept || comesWithItsVariants(wheel, context))
            continue;
        const LockedPackage origin = originOf(wheel, context);
        const Finding finding =
            makeFinding("audit-two-cudas",
                        {origin.nameAndVersion(), originOf(*kept, context).nameAndVersion(), wheel.name, kept->name});
        const QString wholeSet =
            planned > 0 ? QString("cuda==%1").arg(major) : constraintAgainst(*kept, context.catalog);
        faults << AuditFault{origin.name,
                             finding,
                             {ListAuditContext::boundFor(finding, {constraintAgainst(wheel, context.catalog)}),
                              ListAuditContext::boundFor(finding, {wholeSet})}};
    }
    return faults;
}

} // namespace

AuditFaults auditCuda(const ListAuditContext& context)
{
    std::map<QString, AuditFault> byOrigin;
    for (const LockedPackage& wheel : context.wheels()) {
        const int major = cudaMajorOf(wheel, context.catalog);
        if (major == 0 || !whyCudaCannotRun(major, wheel, context) || comesWithItsVariants(wheel, context))
            continue;
        const LockedPackage origin = originOf(wheel, context);
        if (isPlannedForCpu(origin, context.lock.plan))
            continue;
        const Finding finding = whyCudaCannotRun(major, origin, context).value_or(Finding());
        AuditFault& fault = byOrigin.try_emplace(origin.name, AuditFault{origin.name, finding}).first->second;
        fault.finding.evidence << wheel.nameAndVersion();
        // The planner must hear of a framework itself, since it pins that.
        const QString constraint = frameworkOf(origin.name).isEmpty()
                                       ? constraintAgainst(wheel, context.catalog)
                                       : QString(origin.name + '<' + origin.version.withoutLocal().text());
        fault.bounds = {ListAuditContext::boundFor(finding, fault.bounds.value(0).constraints << constraint)};
        fault.bounds.first().suspect = origin.nameAndVersion();
    }
    AuditFaults faults;
    for (const auto& [origin, fault] : byOrigin)
        faults << fault;
    return faults.isEmpty() ? twoCudasIn(context) : faults;
}

} // namespace gearcheck
