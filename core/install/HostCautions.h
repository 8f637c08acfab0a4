#pragma once

#include "core/plan/Plan.h"

namespace gearcheck {

struct HostSettings {
    bool longPaths = platform::longPathsEnabled();
    bool smartAppControl = platform::smartAppControlIsOn();
};

// What Windows may do to this set in this folder, to be told before the download.
Findings hostCautions(const Plan& plan, const QString& folder, const HostSettings& host = {});

} // namespace gearcheck
