#pragma once

#include "core/base/Finding.h"
#include "core/base/Task.h"
#include "core/install/Rollback.h"

namespace gearcheck {

// What taking back an environment's last change would do.
struct Undo {
    Journal journal;
    QStringList going; // "torch 2.14.1+cu126"
    QStringList returning;
    LaterChanges later;

    QString question() const;
    QStringList consequences() const;  // sentences
    QStringList allThatIsLost() const; // empty if those name it all
};

void to_json(Json& json, const Undo& value);

bool canUndo(const QString& environment);
// Throws a Failure if there is nothing to undo, or if it could not be undone whole.
Undo reviewUndo(const QString& environment);
// Needs no network. Throws a Failure if more would be lost than was reviewed.
void undo(const Undo& reviewed, const Task& task);

// Mends every environment whose change was cut off, and says what it did or could not do.
Findings recoverEnvironments();
// Frees what was kept for environments that have been gone for a month. `inHand` is one that may have been moved.
void forgetDeletedEnvironments(const QString& inHand, const Task& task);

} // namespace gearcheck
