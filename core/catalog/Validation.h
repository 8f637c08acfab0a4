#pragma once

#include "core/catalog/Catalog.h"

namespace gearcheck {

// A catalog's validation errors, one per line. It may name only the package sources that `trusted` names.
QStringList validationErrors(const Catalog& catalog, const Catalog& trusted);

} // namespace gearcheck
