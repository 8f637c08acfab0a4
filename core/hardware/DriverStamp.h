#pragma once

#include "core/util/Task.h"

namespace gearcheck {

// A fingerprint of the GPUs, the running driver and the driver's files. Computing it loads nothing and wakes no GPU.
QString driverStamp(const Task& task);

} // namespace gearcheck
