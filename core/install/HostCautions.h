#pragma once

#include "core/plan/Plan.h"

namespace gearcheck {

struct HostSettings {
    bool longPaths = platform::longPathsEnabled();
    bool smartAppControl = platform::smartAppControlIsOn();
};

// Warnings about Windows settings that may break this plan in this folder, shown before the download.
Findings hostCautions(const Plan& plan, const QString& folder, const HostSettings& host = {});

} // namespace gearcheck
