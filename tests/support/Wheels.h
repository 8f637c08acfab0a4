#pragma once

#include "tests/support/Binaries.h"

#include <map>

namespace gearcheck::tests {

// Packs a wheel for any system into the folder, and makes pip's find-links name that folder.
void offerWheel(const QString& folder, const QString& name, const QString& version,
                std::map<QString, QByteArray> files);

// A library in this system's format, with GPU code for these targets.
QByteArray libraryFor(const QByteArray& targets);

} // namespace gearcheck::tests
