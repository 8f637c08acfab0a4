#pragma once

#include "core/lockfile/Lockfile.h"
#include "core/pep/Requirement.h"
#include "core/resolve/Target.h"
#include "core/util/Task.h"

namespace gearcheck {

// An installed package whose requirement would no longer be met after a change.
struct Breakage {
    Package dependent;
    Requirement needs;
    Version found;               // invalid: the dependency would be removed
    bool lostToConflict = false; // a package for another CUDA major would take over its files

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
    // The packages as they will be once the lockfile's conda part is installed, before its wheels.
    InstalledPackages(const Lockfile& lock, const Target& target);

    const QList<Package>& own() const { return m_own; }
    // Packages that a venv inherits and the wheels may use, except those that must be inside the environment.
    const QList<Package>& inherited() const { return m_inherited; }
    // Packages installed from a folder, URL or repository. An index package of the same name must not replace them.
    QList<Package> directlyInstalled() const;

    PackageChange changeFor(const QList<LockedPackage>& wheels) const;

private:
    bool isInTheSet(const QString& name) const;
    QList<Breakage> breakagesBy(const PackageChange& change) const;

    Plan m_plan;
    QList<Package> m_before; // all that Python currently finds there
    QList<Package> m_own;
    QList<Package> m_outside; // all inherited packages
    QList<Package> m_inherited;
    Version m_python;
};

// Whether two packages write to the same files, which no installer detects.
bool areConflicting(const QString& left, const QString& right);

Failure wouldBreak(const QList<Breakage>& breakages, const QString& evidence = {});
Failure wouldReplace(const QList<Package>& foreign, const QString& evidence = {});

} // namespace gearcheck
