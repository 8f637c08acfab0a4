#pragma once

#include <QString>

namespace gearcheck::platform {

// The extended-length form of a path, which may be long even where long paths are turned off.
std::wstring extendedPath(const QString& path);
bool marksPlaceholder(unsigned long attributes);

} // namespace gearcheck::platform
