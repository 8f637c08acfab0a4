#include "app/cli/Planning.h"

#include "app/cli/Prose.h"
#include "core/base/JsonIo.h"
#include "core/base/Lists.h"
#include "core/catalog/CatalogFiles.h"
#include "core/machine/Compilers.h"
#include "core/machine/Environments.h"
#include "core/plan/Exports.h"
#include "core/system/Files.h"
#include "core/workflow/Catalogs.h"

#include <QCommandLineParser>
#include <QRegularExpression>

namespace gearcheck::cli {

Request Planning::request() const
{
    Request made{.cpu = parser().isSet("cpu"),
                 .ordinaryIndexOnly = parser().isSet("ordinary-index"),
                 .frameworkIndex = settings().sources.frameworkIndex};
    made.nativeOnly = parser().isSet("native");
    made.pinned = !parser().isSet("no-pins");
    made.consents.sourceBuilds = mapped(parser().values("allow-source"), normalizedName);
    for (const QString& name : made.consents.sourceBuilds) {
        if (Requirement::parse(name).value_or(Requirement()).name != name)
            throw Failure::badInput(tr("“%1” is not the name of a package.").arg(name),
                                    tr("Give --allow-source a name without a version."));
    }
    return made;
}

Order Planning::order(qsizetype commandWords) const
{
    static const QRegularExpression pythonVersion(R"(^[23]\.\d{1,2}$)");
    const QString python = parser().value("python");
    if (parser().isSet("python") && !python.contains(pythonVersion))
        throw Failure::badInput(tr("“%1” is not a Python version.").arg(python), tr("Give two numbers, such as 3.12."));
    Order made{request(), {}, parser().isSet("trust-project")};
    Request& wanted = made.request;
    wanted.specs = parser().positionalArguments().mid(commandWords);
    wanted.extras = parser().values("with");
    wanted.python = Version(python);
    wanted.onProcessor = mapped(parser().values("cpu-only"), normalizedName);
    wanted.trustProjectIndexes = parser().isSet("trust-project-indexes");
    wanted.buildsExtensions = parser().isSet("nvcc");
    if (parser().isSet("project"))
        made.project = readProject(parser().value("project"));
    else if ((wanted.specs + wanted.extras + wanted.onProcessor).isEmpty())
        throw Failure::badInput(tr("No framework was named."),
                                tr("Name torch, jax, tensorflow, cupy or onnxruntime, or add --project. A version may "
                                   "follow, as in torch==2.7.1."));
    if (const QString date = parser().value("as-of"); !date.isEmpty()) {
        wanted.asOf = date == "project" && made.project ? made.project->changed : QDate::fromString(date, Qt::ISODate);
        if (!wanted.asOf.isValid())
            throw Failure::badInput(tr("“%1” is not a date.").arg(date),
                                    tr("Give one such as 2021-07-31, or “project” together with --project."));
    }
    return made;
}

Machine Planning::machine() const
{
    Machine observed = observeHardware(description(), settings(), task());
    const bool mayCompile = parser().isSet("nvcc") || parser().isSet("with") || parser().isSet("project");
    if (mayCompile && description().snapshotFile.isEmpty() && observed.os == platform::hostOs())
        observed.hostCompilers = findHostCompilers(SearchPaths::ofThisProcess({}, task()));
    return observed;
}

ExitStatus Planning::show(const Plan& chosen)
{
    console().add(chosen);
    console().say(Prose::of(chosen));
    return chosen.route == Route::None ? FoundProblem : Fine;
}

ExitStatus Planning::plan()
{
    Order wanted = order();
    const Machine planned = machine();
    const QString path = parser().value("env");
    if (const Environment* saved = savedEnvironment(planned, path))
        wanted = orderForTarget(wanted, {.path = saved->path, .existing = *saved});
    else if (!path.isEmpty() && !isAbsentOrEmpty(absolutePath(path)))
        wanted = orderForTarget(wanted, {.path = absolutePath(path), .existing = requireEnvironment(path)});
    const Plan chosen = planOrder(wanted, planned);
    if (!parser().isSet("export") || chosen.route == Route::None)
        return show(chosen);
    const QString text =
        exported(chosen, parser().value("export"), {settings().sources.indexUrl, settings().sources.channel});
    console().add(chosen);
    console().add({{"export", text}});
    console().say(text);
    return Fine;
}

ExitStatus Planning::catalog()
{
    const QStringList words = parser().positionalArguments().mid(1);
    const QString action = words.value(0);
    const QString origin = words.value(1, settings().catalogUrl);
    if (words.isEmpty() || (action == "load" && words.size() <= 2 && !origin.isEmpty())) {
        const QDate date =
            words.isEmpty() ? Catalog::current().date : loadCatalog(origin, settings().sources, task()).date;
        console().add({{"date", date}, {"ageDays", std::max<qint64>(date.daysTo(QDate::currentDate()), 0)}});
        console().say(tr("The catalog is of %1.").arg(date.toString(Qt::ISODate)));
        return Fine;
    }
    if (words == QStringList{"export"}) {
        console().add(builtInCatalogFiles());
        console().say(dumpJson(builtInCatalogFiles()));
        return Fine;
    }
    if (action != "verify" || words.size() != 2)
        throw Failure::badInput(tr("That is not something that catalog does."),
                                tr("Use catalog, catalog load FILE|URL, catalog export or catalog verify FOLDER."));
    Json entries = Json::array();
    bool agree = true;
    for (const auto& [entry, file, differences] : verifyCatalog(words[1], Catalog::current())) {
        entries.push_back({{"entry", entry}, {"file", file}, {"differences", differences}});
        console().say(entry + ": " +
                      (differences.isEmpty() ? tr("agrees with %1").arg(shownPath(file)) : differences.join("\n  ")));
        agree &= differences.isEmpty();
    }
    console().add({{"entries", entries}});
    return agree ? Fine : FoundProblem;
}

} // namespace gearcheck::cli
