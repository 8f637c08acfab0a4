#pragma once

#include "core/util/Json.h"

#include <QString>

#include <functional>

namespace gearcheck {

// Reads a JSON file that Gearcheck stored and hands it to `read`. A file that is unreadable, damaged or of a
// newer format gives a Failure that names it, and is left as it is.
void readStoredFile(const QString& path, int newestFormat, const std::function<void(const Json&)>& read,
                    qint64 largestFile = 16'000'000);
void writeStoredFile(const QString& path, int format, Json content);

} // namespace gearcheck
