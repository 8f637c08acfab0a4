#pragma once

#include "core/wsl/CachedDistribution.h"
#include "core/wsl/Client.h"

namespace gearcheck::wsl {

struct ProbeResult {
    CachedDistribution distribution;
    QString card;      // the GPU's name; empty if none is usable there
    Findings findings; // why no GPU is usable
};

// Checks the distribution from inside, and caches what it finds.
ProbeResult probe(const Client& client, const Settings& settings, const Task& task);

// The environments of every distribution that has been probed. With `refresh`, one that is running is probed again;
// none is booted.
QList<Environment> knownEnvironments(bool refresh, const Settings& settings, const Task& task);

} // namespace gearcheck::wsl
