#include "app/cli/CommonOptions.h"

#include "app/options/Options.h"
#include "core/binary/Inspection.h"
#include "core/catalog/CompiledCatalog.h"
#include "core/environments/Discovery.h"
#include "core/hardware/Compilers.h"
#include "core/platform/Files.h"
#include "core/setup/OpenProject.h"
#include "core/util/Lists.h"

namespace gearcheck::cli {

Options environmentOption()
{
    return {{"env", Text::tr("The folder of a venv, a conda environment or an application."), "DIR"}};
}

Options confirmationOptions()
{
    return {{"dry-run", Text::tr("List the packages and change no environment.")},
            {"yes", Text::tr("Do not ask for confirmation.")}};
}

Options lockOutOption()
{
    return {{"lock-out", Text::tr("Also write a lock file of the reviewed packages."), "FILE"}};
}

Options kindOption()
{
    return {{"kind", Text::tr("The kind of a new environment: venv or conda."), "KIND"}};
}

std::optional<EnvironmentKind> kindFrom(const Context& context)
{
    const QString name = context.parser.value("kind");
    if (name.isEmpty())
        return std::nullopt;
    if (name != "venv" && name != "conda")
        throw Failure::badInput(Text::tr("“%1” is not a kind of environment.").arg(name),
                                Text::tr("Use --kind venv or --kind conda."));
    return name == "conda" ? EnvironmentKind::Conda : EnvironmentKind::Venv;
}

Options checkOptions()
{
    return Options{{"add-folder", Text::tr("Search this folder for environments, now and later."), "DIR"},
                   {"extension", Text::tr("With --env: also check this compiled extension."), "FILE"}} +
           options::forMachineOverride() + environmentOption();
}

Check checkFrom(const Context& context)
{
    const Scope scope{context.parser.value("env"), transformed(context.parser.values("extension"), absolutePath)};
    if (scope.environment.isEmpty() && !scope.extensionFiles.isEmpty())
        throw Failure::badInput(Text::tr("An extension is checked against one environment."),
                                Text::tr("Add --env with its folder."));
    for (const QString& file : scope.extensionFiles)
        binary::inspectFile(file); // so that a wrong name is an error, not a clean result
    for (const QString& folder : context.parser.values("add-folder"))
        addSearchFolder(folder);
    return checkMachine(context.overrides, scope, context.settings, context.task);
}

Options buildOptions()
{
    return Options{{"cpu", Text::tr("Ask for the CPU-only builds.")},
                   {"native", Text::tr("On Windows, use an older release instead of WSL2.")},
                   {"ordinary-index", Text::tr("Use only builds on PyPI or its mirror.")},
                   {"no-pins", Text::tr("Let the environment's pip replace these versions later.")},
                   {"allow-source", Text::tr("Let this package be built from source."), "NAME"},
                   {"allow-builder", Text::tr("Take this third party's wheels in place of a build."), "NAME"},
                   {"accept", Text::tr("Install this package even if it does not fit."), "NAME"}} +
           options::forMachineOverride() + options::forSources();
}

PlanRequest buildChoicesFrom(const Context& context)
{
    PlanRequest made{.cpu = context.parser.isSet("cpu"),
                     .ordinaryIndexOnly = context.parser.isSet("ordinary-index"),
                     .frameworkIndex = context.settings.sources.frameworkIndex};
    made.nativeOnly = context.parser.isSet("native");
    made.pinned = !context.parser.isSet("no-pins");
    made.consents.sourceBuilds = transformed(context.parser.values("allow-source"), normalizedName);
    made.accepted = transformed(context.parser.values("accept"), normalizedName);
    made.consents.builders = context.parser.values("allow-builder");
    const QStringList builders = QMap(CompiledCatalog::builtIn().builders).keys();
    for (const QString& name : made.consents.builders) {
        if (!builders.contains(name))
            throw Failure::badInput(Text::tr("“%1” is not a builder that Gearcheck knows.").arg(name),
                                    Text::tr("Name one of: %1.").arg(builders.join(", ")));
    }
    for (const QString& name : made.consents.sourceBuilds + made.accepted) {
        if (Requirement::of(name).name != name)
            throw Failure::badInput(Text::tr("“%1” is not the name of a package.").arg(name),
                                    Text::tr("Give its name without a version."));
    }
    return made;
}

Options requestOptions()
{
    return Options{{"python", Text::tr("The Python version for a new environment."), "X.Y"},
                   {"with", Text::tr("Add another package. Repeat it for several."), "REQUIREMENT"},
                   {"cpu-only", Text::tr("Keep this one framework on the CPU."), "NAME"},
                   {"nvcc", Text::tr("Add nvcc, for building CUDA extensions.")},
                   {"project", Text::tr("Set up a project: a folder, zip, git URL or list of packages."), "PATH"},
                   {"project-dir", Text::tr("Where a zip is unpacked or a git URL is cloned."), "DIR"},
                   {"extra", Text::tr("Add one of its optional groups. Repeat it for several."), "NAME"},
                   {"trust-project", Text::tr("Use its package sources, and build, install and import its code.")},
                   {"trust-project-indexes", Text::tr("Use its package indexes, but run no build code.")},
                   {"as-of", Text::tr("Take packages as they were on a date. “project” and “today” are dates too."),
                    "DATE"}} +
           buildOptions();
}

SetupRequest requestFrom(const Context& context, const QStringList& specs, bool offline)
{
    static const QRegularExpression pythonVersion(R"(^[23]\.\d{1,2}$)");
    const QString python = context.parser.value("python");
    if (context.parser.isSet("python") && !python.contains(pythonVersion))
        throw Failure::badInput(Text::tr("“%1” is not a Python version.").arg(python),
                                Text::tr("Give two numbers, such as 3.12."));
    SetupRequest made{buildChoicesFrom(context), {}, context.parser.isSet("trust-project")};
    PlanRequest& wanted = made.packages;
    wanted.specs = specs;
    wanted.extras = context.parser.values("with");
    wanted.python = Version(python);
    wanted.onProcessor = transformed(context.parser.values("cpu-only"), normalizedName);
    wanted.trustProjectIndexes = context.parser.isSet("trust-project-indexes");
    wanted.buildsExtensions = context.parser.isSet("nvcc");
    if (context.parser.isSet("project"))
        made.project = openProject({context.parser.value("project"), context.parser.value("project-dir"),
                                    context.parser.values("extra"), wanted.python, offline},
                                   context.settings, context.task);
    else if (context.parser.isSet("extra") || context.parser.isSet("project-dir"))
        throw Failure::badInput(Text::tr("--extra and --project-dir are for a project."),
                                Text::tr("Add --project. For another package, use --with."));
    else if ((wanted.specs + wanted.extras + wanted.onProcessor).isEmpty())
        throw Failure::badInput(Text::tr("No framework was named."),
                                Text::tr("Name one of: %1. Or add --project.")
                                    .arg(transformed(Catalog::current().frameworks, &Framework::name).join(", ")));
    const QString date = context.parser.value("as-of");
    wanted.datesProject = date != "today";
    if (!date.isEmpty() && wanted.datesProject) {
        wanted.asOf = date == "project" && made.project ? made.project->changed : QDate::fromString(date, Qt::ISODate);
        if (!wanted.asOf.isValid())
            throw Failure::badInput(
                Text::tr("“%1” is not a date.").arg(date),
                Text::tr("Give one such as 2021-07-31, “today”, or “project” together with --project."));
    }
    return made;
}

Machine machineToPlanFor(const Context& context)
{
    Machine observed = observeHardware(context.overrides, context.settings, context.task);
    // Only Windows has to bring its own compiler.
    if (observed.os == Os::Windows && platform::hostOs() == Os::Windows && context.overrides.snapshotFile.isEmpty())
        observed.hostCompilers = findHostCompilers(SearchPaths::ofThisProcess({}, context.task));
    return observed;
}

SetupSession requestedSession(const Context& context, const QStringList& specs)
{
    const SetupRequest request = requestFrom(context, specs); // first, since a sleeping GPU is slow to answer
    return {request, machineToPlanFor(context)};
}

} // namespace gearcheck::cli
