#pragma once

#include "core/workflow/SetUp.h"
#include "core/workflow/Settings.h"

namespace gearcheck {

// The wizard's choices, kept while WSL is being set up, which may take a restart.
struct Bookmark {
    static constexpr const char* option = "resume";

    Order order;
    Machine planned;
    QString distribution;

    static bool exists();
    // Reads the project again, and detects the card again unless it was described. Throws a Failure.
    static Bookmark load(const Settings& settings, const Task& task);
    // Saves nothing once the task is stopped, so that a forget() after a stop is final.
    void save(bool reopenAtLogOn, const Task& task) const;
    static void forget();
};

} // namespace gearcheck
