#pragma once

#include "core/catalog/Catalog.h"
#include "core/history/Changes.h"

namespace gearcheck {

// The outcome of a re-check for one environment.
struct RecheckResult {
    enum class Kind { StillPasses, Passes, Slowed, Broke, Fails, CouldNotTell, NotTested };

    QString path;
    QString name;
    Kind result = Kind::NotTested;

    QString text() const;
};

// A re-check compared with the last good state.
struct Comparison {
    QString since; // the time of that state; empty if there is none
    QList<MachineChange> changes;
    QList<RecheckResult> environments;
    QList<Message> newlyPossible;
    TestRun cards;
    bool cardUnusable = false;
    Findings findings;

    // `now` is not yet in the history. `unapproved` are the paths of its environments that may not be run.
    static Comparison of(const History& history, const Record& now, const Catalog& catalog,
                         const QStringList& unapproved = {});

    bool hardwareChanged() const;
    QString sinceText() const;
    QString whatChanged() const;
    QString effectText() const;
    QString verdict() const { return whatChanged() + ' ' + effectText(); }
};

void to_json(Json& json, const Comparison& value);

} // namespace gearcheck
