#pragma once

#include "core/settings/Settings.h"
#include "core/util/Task.h"

namespace gearcheck {

// Runs inside WSL, and answers a wsl::Client request to check, review, install or test.
Json handleClientRequest(const Json& request, Settings settings, const Task& task);

} // namespace gearcheck
