#pragma once

#include "core/install/Lock.h"
#include "core/install/Sources.h"

namespace gearcheck {

struct SuppliedPython {
    Environment environment;
    QList<LockedPackage> packages;
};

// Gearcheck's own Pythons, one for each minor version. New venvs stand on them, and uv needs one to resolve.

std::optional<SuppliedPython> findSuppliedPython(const Version& version);

// Before the user has agreed to an install: the supplied one, or else the channel's, which is made in the cache.
// Hold a ScratchFolder there for as long as it is used.
SuppliedPython pythonToResolveWith(const Version& version, const Access& access, const Task& task);

// Whether supplyPython() would have to install these packages of a lock, which did not come from the user's channel.
bool needsLocksPython(const Version& version, const QList<LockedPackage>& packages);

// Once the user has agreed. A lock's own Python is kept apart, and serves only the venvs of that lock.
Environment supplyPython(const Version& version, const QList<LockedPackage>& packages, const Access& access,
                         const Task& task);

} // namespace gearcheck
