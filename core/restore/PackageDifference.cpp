#include "core/restore/PackageDifference.h"

#include "core/catalog/Catalog.h"
#include "core/packages/DistInfo.h"
#include "core/util/JsonIo.h"
#include "core/util/Text.h"

#include <QMap>

namespace gearcheck {

GEARCHECK_DEFINE_JSON(PackageDifference, package, then, now)

QString PackageDifference::text() const
{
    //: %1 is a package, %2 its version in an earlier state, %3 its version now.
    QString pattern = Text::tr("%1 went from %2 to %3");
    if (then.isEmpty())
        pattern = Text::tr("%1 %3 was added");
    else if (now.isEmpty())
        pattern = Text::tr("%1 %2 was removed");
    else if (then == now)
        pattern = Text::tr("%1 %2 has changed files");
    return fillIn(pattern, {package, then, now});
}

QList<PackageDifference> differencesBetween(const QStringList& then, const QStringList& now,
                                            const QStringList& rewritten)
{
    QMap<QString, PackageDifference> byName;
    const auto note = [&](const QStringList& records, const QStringList& others, QString PackageDifference::* version) {
        for (const QString& record : records) {
            if (record.isEmpty() || (others.contains(record) && !rewritten.contains(record)))
                continue;
            PackageDifference& difference = byName[distinfo::packageOf(record)];
            difference.package = distinfo::packageOf(record);
            difference.*version = distinfo::versionOf(record);
        }
    };
    note(then, now, &PackageDifference::then);
    note(now, then, &PackageDifference::now);
    QList<PackageDifference> differences = byName.values();
    std::ranges::stable_partition(differences,
                                  [](const PackageDifference& one) { return !frameworkOf(one.package).isEmpty(); });
    return differences;
}

} // namespace gearcheck
