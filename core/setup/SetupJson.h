#pragma once

#include "core/setup/SetupSession.h"

// JSON sent between Windows and WSL. It holds the sources' passwords, so it may go to pipes but never to files.
namespace gearcheck {

GEARCHECK_DECLARE_JSON(PlanRequest)
GEARCHECK_DECLARE_JSON(SetupRequest)
GEARCHECK_DECLARE_JSON(Destination)
GEARCHECK_DECLARE_JSON(BuildConsent)

// A whole review except its sources, which each side works out for itself.
Json toWire(const Review& review);
Review reviewFromWire(const Json& json);

} // namespace gearcheck
