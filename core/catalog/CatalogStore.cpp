#include "core/catalog/CatalogStore.h"

#include "core/catalog/CatalogFiles.h"
#include "core/catalog/Validation.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/util/JsonIo.h"
#include "core/util/Task.h"
#include "core/util/Text.h"

namespace gearcheck {
namespace {

// Throws std::exception with what is wrong.
Catalog parseValidCatalog(const QByteArray& bytes, const Catalog& builtIn)
{
    const Json bundle = parseJson(bytes);
    if (bundle.at("format") != 1)
        throw std::invalid_argument("its format is not 1");
    Catalog catalog = catalogFrom(bundle);
    if (const QStringList faults = validationErrors(catalog, builtIn); !faults.isEmpty())
        throw std::invalid_argument(faults.mid(0, 20).join('\n').toStdString());
    return catalog;
}

} // namespace

QString storedCatalogFile()
{
    return locations::state() + "/catalog.json";
}

Catalog newestCatalog()
{
    Catalog builtIn = catalogFrom(builtInCatalogFiles());
    const auto stored = readFile(storedCatalogFile());
    if (!stored)
        return builtIn;
    const auto outcome = attempt([&] { return parseValidCatalog(*stored, builtIn); });
    const auto* catalog = outcome.value();
    return catalog && catalog->date >= builtIn.date ? *catalog : builtIn;
}

const Catalog& Catalog::current()
{
    // Never destroyed, since a probe that timed out may still be using it.
    static const Catalog* const catalog = new Catalog(newestCatalog());
    return *catalog;
}

Catalog storeCatalog(const QByteArray& bundle, const QString& origin)
{
    const Catalog inUse = newestCatalog();
    //: %1: a date
    const QString kept = Text::tr("The catalog of %1 stays in use.").arg(inUse.date.toString(Qt::ISODate));
    Catalog catalog;
    try {
        catalog = parseValidCatalog(bundle, inUse);
    } catch (const std::exception& error) {
        throw Failure::badInput(Text::tr("%1 is not a valid catalog.").arg(origin),
                                kept + ' ' + Text::tr("Ask its publisher for a corrected one."), error.what());
    }
    // A catalog dated far in the future would block every later update.
    if (catalog.date < inUse.date || catalog.date > std::max(QDate::currentDate(), inUse.date).addDays(7)) {
        //: %1: a file; %2: a date
        throw Failure::badInput(Text::tr("%1 is dated %2, which is before the catalog in use or in the future.")
                                    .arg(origin, catalog.date.toString(Qt::ISODate)),
                                kept);
    }
    writeFile(storedCatalogFile(), bundle);
    return catalog;
}

} // namespace gearcheck
