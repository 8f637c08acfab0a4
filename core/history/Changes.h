#pragma once

#include "core/history/History.h"

namespace gearcheck {

// One difference between the last good state and now.
struct MachineChange {
    enum class What { Driver, Card, Toolkit, Path, LibraryPath, Package };

    What what = What::Driver;
    QString before; // empty: it is new
    QString after;  // empty: it is gone
    QString env;
    QString package;

    QString text() const;
};

void to_json(Json& json, const MachineChange& value);

// The record to compare the computer with, or null. The GPUs and each environment have their own last good state. This
// is the oldest with different hardware, or else the oldest, so a change is reported until all have passed with it.
const Record* baselineFor(const History& history, const Record& now);

QList<MachineChange> changesSinceLastGood(const History& history, const Record& now);

} // namespace gearcheck
