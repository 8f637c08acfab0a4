#pragma once

#include "core/pep/Version.h"

namespace gearcheck::platform {

// Windows' 31.0.15.5286 is NVIDIA's 552.86.
Version nvidiaNumbering(const QString& windowsVersion);

} // namespace gearcheck::platform
