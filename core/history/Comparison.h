#pragma once

#include "core/catalog/Catalog.h"
#include "core/history/Changes.h"

namespace gearcheck {

struct EnvironmentFate {
    enum class Kind { StillPasses, Passes, Slowed, Broke, Fails, CouldNotTell, NotTested };

    QString path;
    QString name;
    Kind result = Kind::NotTested;

    QString text() const;
};

// A re-check beside the last good state.
struct Comparison {
    QString since; // the time of that state; empty if there is none
    QList<Change> changes;
    QList<EnvironmentFate> environments;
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
    QString whatItDid() const;
    QString verdict() const { return whatChanged() + ' ' + whatItDid(); }
};

void to_json(Json& json, const Comparison& value);

} // namespace gearcheck
