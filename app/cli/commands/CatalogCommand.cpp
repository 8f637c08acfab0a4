#include "app/cli/Commands.h"
#include "core/catalog/CatalogFiles.h"
#include "core/check/CatalogMaintenance.h"
#include "core/platform/Files.h"

namespace gearcheck::cli {
namespace {

ExitStatus runCatalog(const Context& context)
{
    const QStringList& words = context.operands;
    const QString action = words.value(0);
    if (action == "load")
        context.settings.requireLoaded();
    const QString origin = words.value(1, context.settings.catalogUrl);
    if (words.isEmpty() || (action == "load" && words.size() <= 2 && !origin.isEmpty())) {
        const QDate date = words.isEmpty() ? Catalog::current().date
                                           : loadCatalog(origin, context.settings.sources, context.task).date;
        context.console.add({{"date", date}, {"ageDays", std::max<qint64>(date.daysTo(QDate::currentDate()), 0)}});
        context.console.say(Text::tr("The catalog is of %1.").arg(date.toString(Qt::ISODate)));
        return Fine;
    }
    if (words == QStringList{"export"}) {
        context.console.add(builtInCatalogFiles());
        context.console.say(dumpJson(builtInCatalogFiles()));
        return Fine;
    }
    if (action != "verify" || words.size() != 2)
        throw Failure::badInput(
            Text::tr("That is not something that catalog does."),
            Text::tr("Use catalog, catalog load FILE|URL, catalog export or catalog verify FOLDER."));
    Json entries = Json::array();
    bool agree = true;
    for (const auto& [entry, file, differences] : verifyCatalog(words[1], Catalog::current())) {
        entries.push_back({{"entry", entry}, {"file", file}, {"differences", differences}});
        context.console.say(
            entry + ": " +
            (differences.isEmpty() ? Text::tr("agrees with %1").arg(shownPath(file)) : differences.join("\n  ")));
        agree &= differences.isEmpty();
    }
    context.console.add({{"entries", entries}});
    return agree ? Fine : FoundProblem;
}

} // namespace

CommandSpec catalogCommand()
{
    return {.name = "catalog",
            .operands = "…",
            .summary = Text::tr("Show the catalog's date; or load FILE|URL, export, or verify FOLDER."),
            .examples = {"catalog load catalog.json"},
            .offline = true,
            .run = runCatalog};
}

} // namespace gearcheck::cli
