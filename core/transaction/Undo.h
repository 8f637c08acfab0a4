#pragma once

#include "core/findings/Finding.h"
#include "core/transaction/Rollback.h"
#include "core/util/Task.h"

namespace gearcheck {

// What undoing an environment's last change would do.
struct Undo {
    Journal journal;
    QStringList going; // "torch 2.14.1+cu126"
    QStringList returning;
    LaterChanges later;

    QString question() const;
    QStringList consequences() const;  // sentences
    QStringList allThatIsLost() const; // empty if consequences() already lists everything
};

void to_json(Json& json, const Undo& value);

bool canUndo(const QString& environment);
// Throws a Failure if there is nothing to undo, or if the change could not be undone completely.
Undo reviewUndo(const QString& environment);
// Needs no network. Throws a Failure if more would be lost than was reviewed.
void undo(const Undo& reviewed, const Task& task);

// Recovers every environment whose change was interrupted, and reports what it did or could not do.
Findings recoverEnvironments();
// Deletes the undo data of environments that have been gone for a month. `inHand` is one that may have been moved.
void forgetDeletedEnvironments(const QString& inHand, const Task& task);

} // namespace gearcheck
