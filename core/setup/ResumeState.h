#pragma once

#include "core/settings/Settings.h"
#include "core/setup/SetupRequest.h"

namespace gearcheck {

// The wizard's choices, kept while WSL is being set up, which may take a restart.
struct ResumeState {
    static constexpr const char* option = "resume";

    SetupRequest request;
    Machine planned;
    QString distribution;

    static bool exists();
    // Re-reads the project, and detects the GPU again unless the user described it. Throws a Failure.
    static ResumeState load(const Settings& settings, const Task& task);
    // Saves nothing once the task is stopped, so that a forget() after a stop is final.
    void save(bool reopenAtLogOn, const Task& task) const;
    static void forget();
};

} // namespace gearcheck
