#pragma once

#include "core/lockfile/Lockfile.h"
#include "core/machine/Machine.h"

// Judges the list that the resolver has returned, before anything is downloaded.
namespace gearcheck {

// Something that is wrong with one package of the list.
struct AuditFault {
    QString package;
    Finding finding;     // an error stops the install if no bound mends it; a warning does not
    QList<Bound> bounds; // ways to avoid it, the best first
};

using AuditFaults = QList<AuditFault>;

struct ListAuditContext {
    const Lockfile& lock;
    const Machine& machine;
    const Catalog& catalog;
    QList<Gpu> gpus;          // empty if the user wants none used
    QList<Package> installed; // a release that is installed already is not too old
    QDate today;
    // The newest release that each of these requirements admits.
    std::function<QList<LockedPackage>(const QStringList&)> newestReleases;

    const QList<LockedPackage>& wheels() const { return lock.packages.wheels; }
    bool isRequested(const QString& package) const;
    bool isIncoming(const LockedPackage& wheel) const;
    QList<LockedPackage> dependentsOf(const QString& package) const;
    QStringList requirementsOn(const QString& package) const; // from the request, the bounds and the list
    // A bound with a note that says what it passes over, and why.
    static Bound boundFor(const Finding& fault, const QStringList& constraints);
};

AuditFaults auditCuda(const ListAuditContext& context);        // CUDA majors that the GPU or driver cannot run
AuditFaults auditSharedFiles(const ListAuditContext& context); // packages that overwrite each other
AuditFaults auditPlaceholders(const ListAuditContext& context);
AuditFaults auditAge(const ListAuditContext& context); // pre-releases, and releases far behind their newest

// All of the above. Ages are judged only once the list has no errors, since that asks the index.
AuditFaults auditList(const ListAuditContext& context, const QStringList& accepted);

} // namespace gearcheck
