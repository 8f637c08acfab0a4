#pragma once

#include "core/catalog/Catalog.h"
#include "core/machine/Environment.h"
#include "core/sources/Sources.h"
#include "core/util/Task.h"

namespace gearcheck {

// Loads a catalog from a file or URL. It takes effect at the next start.
Catalog loadCatalog(const QString& origin, const SourceSettings& sources, const Task& task);

// For maintainers: where the catalog's entry and the real files of a framework disagree.
struct EntryCheck {
    QString entry; // "jax 0.12.1 cuda12 linux"
    QString file;
    QStringList differences;
};

// `folder` is an environment, or holds unpacked Linux or Windows wheels.
QList<EntryCheck> verifyCatalog(const QString& folder, const Catalog& catalog);

} // namespace gearcheck
