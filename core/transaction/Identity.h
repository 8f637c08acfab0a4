#pragma once

#include <QString>

// An identity distinguishes an environment that Gearcheck has changed from a later one at the same path, and survives
// a move. It is the timestamp of a marker file, so that identical installs stay byte-identical, and a copy with new
// timestamps counts as another environment.
namespace gearcheck {

constexpr const char* identityFileName = "gearcheck-id.txt"; // not hidden, so that "rm -r env/*" removes it

QString identityOf(const QString& environment); // empty if it has none
QString newIdentity();
// Writes the marker atomically, through `workFolder` on the environment's volume.
void giveIdentity(const QString& environment, const QString& identity, const QString& workFolder);

} // namespace gearcheck
