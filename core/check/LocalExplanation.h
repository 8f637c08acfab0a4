#pragma once

#include "core/check/Check.h"
#include "core/explain/Explanation.h"

namespace gearcheck {

// The explanation of a log from this computer, combined with a check of the computer.
struct LocalExplanation {
    Explanation explanation;
    Check check;
    std::optional<Environment> environment; // the one that the log is about, if known

    static LocalExplanation of(const Log& log, const Scope& scope, const Settings& settings, const Task& task);

    bool canFix(const Finding& finding) const; // by repairing that environment
    bool needsWsl(const Finding& finding) const;
};

} // namespace gearcheck
