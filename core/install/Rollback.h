#pragma once

#include "core/install/JournalView.h"

// Takes back what a journal names, and nothing else. Every step may be cut off and run again.
namespace gearcheck {

// Throws a Failure unless everything can be put back.
void requireRestorable(const Journal& journal, const FileJournal& files);
void rollBack(const Journals& journals, const Journal& journal);
void finishRemoval(const Journals& journals, const Journal& journal);

// Takes back an install, or finishes an undo, that was cut off; true if that changed the environment. Throws a Failure
// instead if later work of the user's would be lost, or if the saved files are gone.
bool recover(const Journals& journals);
// In the last case nothing would ever clear the journal, and it would block the install that mends the environment.
void giveUpWhatCannotBeRecovered(const Journals& journals);
// For a cut-off change whose environment is no longer at its path.
void abandon(const Journals& journals, const Journal& journal);

// Removes the folders of these files where nothing but byte code is left.
void pruneFoldersOf(const QString& environment, const QStringList& files);

} // namespace gearcheck
