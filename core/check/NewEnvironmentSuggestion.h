#pragma once

#include "core/check/LocalExplanation.h"

namespace gearcheck {

// What to install in a new environment, based on a log from this computer.
struct NewEnvironmentSuggestion {
    QString framework; // the one that the log mentions, as a requirement
    QString project;   // the folder of the program in its traceback, if that lists its packages

    static NewEnvironmentSuggestion after(const Log& log, const LocalExplanation& own);
};

} // namespace gearcheck
