#pragma once

#include "core/findings/Finding.h"
#include "core/restore/PackageDifference.h"
#include "core/restore/RestorePoint.h"

#include <QMap>
#include <QSet>

namespace gearcheck {

// What going back to a restore point would do. Paths are relative to the environment.
struct Restore {
    Environment environment;
    RestorePoint point;
    QList<PackageDifference> differences;
    QMap<QString, QSet<QString>> incoming; // by the key of their saved package
    QStringList outgoing;                  // with those that are replaced
    QStringList edited;                    // those of them that the user has changed

    bool changesAnything() const { return !incoming.isEmpty() || !outgoing.isEmpty(); }
    QString question() const;
    QStringList consequences() const; // sentences
};

void to_json(Json& json, const Restore& value);

// An empty `id` means the last state that passed its test. Throws a Failure if there is no such restore point.
Restore reviewRestore(const Environment& environment, const QString& id = {});
// One change, which can be undone. Needs no network. Throws a Failure if the environment is no longer as reviewed.
void restore(const Restore& reviewed, const Task& task);

// For an environment that has failed its test: offers its last restore point, if its packages have changed since.
Findings wayBackFor(const Environment& environment);

} // namespace gearcheck
