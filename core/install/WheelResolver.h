#pragma once

#include "core/install/PackageChange.h"
#include "core/install/Uv.h"

namespace gearcheck {

// Has uv resolve a plan's wheels, and adds bounds until the answer harms nothing that is installed. A dependent is
// kept if it can be, and otherwise moved along. A package that the index does not know is never replaced.
class WheelResolver {
public:
    // `locked` is what Gearcheck has installed there before.
    WheelResolver(const Plan& plan, const InstalledPackages& installed, QList<LockedPackage> locked,
                  uv::Resolution base, const Access& access, const Task& task);

    // Throws a Failure that names the packages in the way.
    QList<LockedPackage> resolve();
    // Those of the packages that the sources do not have in their installed release.
    QList<Package> unknownToSources(const QList<Package>& packages);

private:
    uv::Resolution resolution() const;
    QList<LockedPackage> resolveOnce();
    bool isAskedAway(const Package& package) const;
    bool fixUnknown(const QList<Package>& packages);
    bool moveDependents(const QList<Breakage>& breakages);
    bool boundsAfter(const Failure& failure);
    bool boundsAfter(const QList<LockedPackage>& wheels);

    const Plan& m_plan;
    const InstalledPackages& m_installed;
    QList<LockedPackage> m_locked;
    uv::Resolution m_base;
    const Access& m_access;
    const Task& m_task;
    QList<Breakage> m_held;
    QStringList m_moving;
    QHash<QString, bool> m_isOffered;
};

} // namespace gearcheck
