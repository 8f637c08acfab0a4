#pragma once

#include "core/pep/Version.h"

#include <QMap>

namespace gearcheck {

// The variables of PEP 508's environment markers, for 64-bit CPython on a PC.
using MarkerValues = QMap<QString, QString>;
MarkerValues markerValues(const Version& python, bool windows);

// Evaluates a marker. No value if it is malformed or uses an unknown variable. An empty marker is true.
std::optional<bool> markerHolds(const QString& marker, const MarkerValues& values);

bool isMarker(const QString& text);

} // namespace gearcheck
