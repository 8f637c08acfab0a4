#pragma once

#include <QString>

// Tells an environment that Gearcheck has changed from any other that is later found at its path, and follows it when
// it is moved. The identity is the time of a marker file, so that equal installs still leave equal bytes, and a copy
// whose files have new times is another environment.
namespace gearcheck {

constexpr const char* identityFileName = "gearcheck-id.txt"; // not hidden, so that "rm -r env/*" takes it

QString identityOf(const QString& environment); // empty if it has none
QString newIdentity();
// Atomically, by way of a folder on the environment's volume.
void giveIdentity(const QString& environment, const QString& identity, const QString& workFolder);

} // namespace gearcheck
