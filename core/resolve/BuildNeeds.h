#pragma once

#include "core/compile/SourceFacts.h"
#include "core/tools/Micromamba.h"

namespace gearcheck {

// Adds to a lockfile the toolchain that its plan wants or these builds need, and findings that say so. Throws a Failure
// if a build has no compiler, so that nothing is downloaded in vain.
void addToolchainFor(Lockfile& lock, const QList<SourceFacts>& builds, const ResolvedSources& access, const Task& task,
                     const std::optional<micromamba::System>& system = {});

} // namespace gearcheck
