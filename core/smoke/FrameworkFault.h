#pragma once

#include "core/findings/Finding.h"

namespace gearcheck {

// The message with which a test reports a cause that the explainer found. Null to use the explainer's own message.
const char* testMessageFor(Cause cause);

} // namespace gearcheck
