#pragma once

#include "core/loader/SearchPaths.h"
#include "core/machine/Machine.h"

namespace gearcheck {

// Finds the CUDA software outside the environments. Folders that time out go into machine.unread.
void findSystemCuda(Machine& machine, const SearchPaths& paths, const ProbeTimeouts& timeouts, const Task& task);

} // namespace gearcheck
