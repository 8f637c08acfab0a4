#pragma once

#include "core/machine/Environment.h"

namespace gearcheck {

QList<Clash> findClashes(const Environment& environment);

} // namespace gearcheck
