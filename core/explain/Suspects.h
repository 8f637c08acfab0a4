#pragma once

#include "core/explain/Signatures.h"
#include "core/explain/Tables.h"
#include "core/findings/Finding.h"

// Ranks the possible causes in a log by comparing its messages with each other and with its tables.
namespace gearcheck {

// A possible cause, with the positions in the log that show it.
struct Suspect {
    Finding finding;
    QList<qsizetype> places;
    QList<Hit> hits; // none if only the tables show it
};

std::optional<Os> systemShownBy(const QList<Hit>& hits);

// One suspect for each cause, the root cause first.
QList<Suspect> suspectsIn(const QList<Hit>& hits, std::optional<Os> os, const Tables& tables, const Catalog& catalog);

} // namespace gearcheck
