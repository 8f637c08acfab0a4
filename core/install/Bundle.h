#pragma once

#include "core/machine/Machine.h"
#include "core/resolve/Resolving.h"
#include "core/sources/Sources.h"

// A bundle is a folder with a lockfile and all of its files, Python included, for installing offline.
namespace gearcheck {

// Resolves the plan for that machine, with the sizes of its files.
Lockfile reviewBundle(const Plan& plan, EnvironmentKind kind, const Machine& machine, const QString& folder,
                      const SourceSettings& sources, const ResolveStrategy& resolve, const Task& task);
Lockfile writeBundle(Lockfile lock, const QString& folder, const SourceSettings& sources, const Task& task);

// Returns the bundle's lockfile, with URLs that point at the files in the folder.
Lockfile openBundle(const QString& folder);

// Throws a Failure that says why, if the lockfile's packages would not run on the machine.
void requireCompatible(const Lockfile& lock, const Machine& machine, const Catalog& catalog);

} // namespace gearcheck
