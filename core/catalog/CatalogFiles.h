#pragma once

#include "core/catalog/Catalog.h"

// A catalog bundle is one JSON object: {"format": 1, "files": {"torch": {…}, "cuda": {…}, …}}.
namespace gearcheck {

Json builtInCatalogFiles();

// Throws std::exception for a field of the wrong type or a file that is missing.
Catalog catalogFrom(const Json& bundle);

} // namespace gearcheck
