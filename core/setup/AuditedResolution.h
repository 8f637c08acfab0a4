#pragma once

#include "core/audit/BinaryAudit.h"
#include "core/resolve/Resolving.h"
#include "core/setup/SetupRequest.h"

namespace gearcheck {

// Resolves the plan and audits the list. A failed audit adds a bound and resolves again, a few times at most. The
// lockfile's plan tells what became of the set, and the request what joined it. Throws a Failure if nothing fits.
Lockfile resolveAudited(const Plan& plan, SetupRequest& request, const Machine& machine, SetResolver& resolver);

// How the files of that lockfile are to be judged once they are unpacked.
BinaryAudit binaryAuditFor(const Lockfile& lock, const SetupRequest& request, const Machine& machine);

} // namespace gearcheck
