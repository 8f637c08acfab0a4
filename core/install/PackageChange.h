#pragma once

#include "core/base/Requirement.h"
#include "core/base/Task.h"
#include "core/install/Lock.h"
#include "core/install/Target.h"

namespace gearcheck {

// A package that stays, and would no longer have what it needs.
struct Breakage {
    Package dependent;
    Requirement needs;
    Version found;            // invalid: it would be gone
    bool lostToRival = false; // its files would be another CUDA major's

    QString text() const;
    bool operator==(const Breakage& other) const;
};

// What a resolved set does to the packages of an environment.
struct PackageChange {
    QList<LockedPackage> incoming;
    QList<Package> outgoing; // pip's packages that are replaced or removed
    QList<Breakage> breakages;
    Findings findings;
};

// An environment's packages with their requirements and origins, read once.
class InstalledPackages {
public:
    // As the wheels will find them, once conda's part of the lock is in place.
    InstalledPackages(const Lock& lock, const Target& target);

    const QList<Package>& own() const { return m_own; }
    // What a venv inherits, and the wheels may use. Those that the set must have inside the environment are left out.
    const QList<Package>& inherited() const { return m_inherited; }
    // Those that came from a folder, URL or repository, which no index's namesake may replace.
    QList<Package> withOrigin() const;

    PackageChange changeFor(const QList<LockedPackage>& wheels) const;

private:
    bool isInTheSet(const QString& name) const;
    QList<Breakage> breakagesBy(const PackageChange& change) const;

    Plan m_plan;
    QList<Package> m_before; // all that Python finds there now
    QList<Package> m_own;
    QList<Package> m_outside; // all that it inherits
    QList<Package> m_inherited;
    Version m_python;
};

// Such packages write to the same files, and no installer objects.
bool areRivals(const QString& left, const QString& right);

Failure wouldBreak(const QList<Breakage>& breakages, const QString& evidence = {});
Failure wouldReplace(const QList<Package>& foreign, const QString& evidence = {});

} // namespace gearcheck
