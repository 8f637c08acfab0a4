#pragma once

#include "core/transaction/Journal.h"

// Migrates journals of Gearcheck 0.1, which have no identity and list some files under two names.
namespace gearcheck {

FileJournal migrated(const Journal& journal, FileJournal files);
// Whether the files at its path show that the environment is still the one that was changed.
bool isKnownByItsFiles(const Journal& journal, const FileJournal& files);

} // namespace gearcheck
