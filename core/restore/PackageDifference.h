#pragma once

#include "core/util/Json.h"

#include <QStringList>

namespace gearcheck {

// How one package differs between an earlier state and now. With equal versions, its files do.
struct PackageDifference {
    QString package;
    QString then; // empty: it has been added since
    QString now;  // empty: it has been removed since

    QString text() const;
    bool operator==(const PackageDifference&) const = default;
};

GEARCHECK_DECLARE_JSON(PackageDifference)

// Takes install records, as distinfo lists them. `rewritten` are those in both whose files have changed.
QList<PackageDifference> differencesBetween(const QStringList& then, const QStringList& now,
                                            const QStringList& rewritten = {});

} // namespace gearcheck
