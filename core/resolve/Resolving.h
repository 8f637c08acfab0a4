#pragma once

#include "core/resolve/Target.h"
#include "core/tools/Micromamba.h"

// Turns a plan into a lockfile, by querying the package sources.
namespace gearcheck {

// For a new environment this first fetches a Python into the cache. Pass `system` to resolve for another computer.
Lockfile resolveSet(const Plan& plan, const Target& target, const ResolvedSources& access, const Task& task,
                    const std::optional<micromamba::System>& system = {});
QList<LockedPackage> resolveCondaPart(const Plan& plan, const ResolvedSources& access, const Task& task,
                                      const std::optional<micromamba::System>& system = {});

// The sources for this plan and target. Throws a Failure if the project names one that the user has not agreed to,
// since its packages would then be looked up by name elsewhere.
ResolvedSources resolveSourcesFor(const Plan& plan, const Target& target, const SourceSettings& sources);

} // namespace gearcheck
