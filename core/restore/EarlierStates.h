#pragma once

#include "core/machine/Environment.h"
#include "core/restore/PackageDifference.h"
#include "core/util/Task.h"

namespace gearcheck {

// A state that an environment can go back to: a restore point, the state before one of Gearcheck's changes, or both.
struct EarlierState {
    QString id;   // of its restore point; empty if it has none
    QString time; // of its last test, or else of the change that ended it
    bool passed = false;
    int undoSteps = 0; // how many undos lead there; 0: none do
    bool beforeItWasMade = false;
    QList<PackageDifference> changes; // since then

    QStringList summary() const; // the cells of a table
    static QStringList summaryHeadings();
};

GEARCHECK_DECLARE_JSON(EarlierState)

QList<EarlierState> earlierStatesOf(const QString& environment); // the newest first
bool hasEarlierStates(const QString& environment);
QStringList foldersOfEarlierStates(const QString& environment);

struct StateLimits {
    qint64 bytes = 10'000'000'000; // that only the old states of one environment hold
    qsizetype count = 20;          // of changes, and of restore points
};

// Forgets the oldest states until the rest are within the limits. The last change and the last restore point stay.
void limitEarlierStates(const QString& environment, const StateLimits& limits = {});

// To call after a test. Saves a restore point if it passed, and applies the limits. A failure is only logged.
void noteTested(const Environment& environment, bool passed, const Task& task);

} // namespace gearcheck
