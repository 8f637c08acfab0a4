#pragma once

#include "core/install/Review.h"

namespace gearcheck {

// Installs exactly what was reviewed. Every file is downloaded and verified before the environment is touched.
// After a failure or a stop request, a new environment is removed and an existing one is restored.
Environment install(const Review& review, const Task& task);

} // namespace gearcheck
