#pragma once

#include "core/transaction/JournalView.h"

// Rolls back what a journal lists, and nothing else. Every step can be interrupted and run again.
namespace gearcheck {

// Throws a Failure unless everything can be put back.
void requireRestorable(const Journal& journal, const FileJournal& files);
void rollBack(const JournalStore& journals, const Journal& journal);
void finishRemoval(const JournalStore& journals, const Journal& journal);

// Rolls back an interrupted install or finishes an interrupted undo; true if the environment changed. Throws a Failure
// instead if later work of the user's would be lost, or if the saved files are gone.
bool recover(const JournalStore& journals);
// Drops a journal whose saved files are gone. Otherwise it would forever block the install that repairs the damage.
void giveUpWhatCannotBeRecovered(const JournalStore& journals);
// Handles an interrupted change whose environment is no longer at its path.
void abandon(const JournalStore& journals, const Journal& journal);

// Removes the folders of these files where nothing but byte code is left.
void pruneFoldersOf(const QString& environment, const QStringList& files);

} // namespace gearcheck
