#pragma once

#include <QString>

namespace gearcheck {

// The path of a CUDA source file below the folder, or empty. It looks at the first 20,000 entries, the shallowest
// first, and not into environments or hidden folders.
QString cudaSourceIn(const QString& folder);

} // namespace gearcheck
