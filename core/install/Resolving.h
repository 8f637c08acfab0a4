#pragma once

#include "core/install/Micromamba.h"
#include "core/install/Target.h"

// Turns a plan into a lock, by asking the package sources.
namespace gearcheck {

// For a new environment this first fetches a Python into the cache. `system` is another computer's.
Lock resolveSet(const Plan& plan, const Target& target, const Access& access, const Task& task,
                const std::optional<micromamba::System>& system = {});
QList<LockedPackage> resolveCondaPart(const Plan& plan, const Access& access, const Task& task,
                                      const std::optional<micromamba::System>& system = {});

// The sources for this plan and target. Throws a Failure if the project names one that the user has not agreed to,
// since its packages would then be looked up by name elsewhere.
Access accessFor(const Plan& plan, const Target& target, const Sources& sources);

} // namespace gearcheck
