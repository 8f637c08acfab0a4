#pragma once

#include "core/catalog/Catalog.h"

namespace gearcheck {

// Validates a catalog and stores it for later runs. Throws a Failure, and keeps the last good one, if it is invalid
// or is older than the one in use.
Catalog storeCatalog(const QByteArray& bundle, const QString& origin);

QString storedCatalogFile();

// The stored catalog if it is valid and no older than the built-in one; otherwise the built-in one.
Catalog newestCatalog();

} // namespace gearcheck
