#pragma once

#include "core/platform/Platform.h"

namespace gearcheck {

// The Microsoft Store's Python, if this is its folder under WindowsApps. It is started through an alias, and pip
// installs into the app's own data. Both lie below `localData`, the user's AppData/Local.
std::optional<platform::SystemPython> storePythonIn(const QString& prefix, const Version& version,
                                                    const QString& localData);

} // namespace gearcheck
