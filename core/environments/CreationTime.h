#pragma once

#include <QString>

namespace gearcheck {

// Tells an environment from a later one at the same path. Milliseconds since 1970; 0 if the file system does not tell.
qint64 creationTimeOf(const QString& environment);

} // namespace gearcheck
