#pragma once

#include "core/platform/InstallPlatform.h"

namespace gearcheck::platform {

// The extended-length form of a path, which may be long even where long paths are turned off.
std::wstring extendedPath(const QString& path);
bool marksPlaceholder(unsigned long attributes);
FileError lastFileError();
void* openShared(const QString& path, unsigned long access); // a HANDLE that blocks nobody

} // namespace gearcheck::platform
