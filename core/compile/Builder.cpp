#include "core/compile/Builder.h"

#include "core/catalog/ImportCatalog.h"
#include "core/compile/BuildWatch.h"
#include "core/compile/CompilerHook.h"
#include "core/environments/EnvironmentReader.h"
#include "core/pep/Range.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/Process.h"
#include "core/platform/ScratchFolder.h"
#include "core/tools/Git.h"
#include "core/tools/SharedPrefix.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QDir>
#include <QScopeGuard>

namespace gearcheck {
namespace {

bool importsFramework(const SourceFacts& facts, const Environment& environment)
{
    return findIf(facts.frameworks, [&](const QString& name) { return environment.framework(name) != nullptr; });
}

bool compiles(const QList<SourceFacts>& all)
{
    return findIf(all, [](const SourceFacts& facts) { return facts.code != SourceCode::Python; });
}

struct Limits {
    QStringList companions;
    QStringList locked;
};

// For the packages that a folder or URL may bring in.
Limits limitsOnNewPackages(const Plan& plan, const Environment& environment)
{
    const auto isNew = [&](const QString& name) {
        return !environment.package(name) && !plan.notByName.contains(name);
    };
    Limits limits;
    for (const auto& [name, requirement] : plan.companions) {
        if (isNew(name))
            limits.companions << requirement;
    }
    for (const auto& [name, version] : plan.locked) {
        if (isNew(name))
            limits.locked << name + "==" + version.withoutLocal().text();
    }
    return limits;
}

} // namespace

Builder::Builder(const Lockfile& lock, const uv::Stager& stager, const Downloader& files, const ResolvedSources& access,
                 const Task& task)
    : m_lock(lock), m_stager(stager), m_files(files), m_access(access), m_task(task)
{}

void Builder::stageSource(const LockedPackage& source, const Environment& environment, const QString& stage) const
{
    const SourceFacts facts = readSource(m_files.pathOf(source.file), source.name,
                                         compiledPackage(source.name, source.version), environment.interpreter, m_task);
    Job job{source.name, {source.file.sha256}, {facts}};
    if (importsFramework(facts, environment))
        job.unisolated << source.name;
    runWithWhatItLacks(job, environment, [&](const uv::BuildSettings& settings, const Task& task) {
        m_stager.source(source, environment, stage, settings, m_access, task);
    });
}

void Builder::stageDirect(const QStringList& lines, bool withoutDependencies, const Environment& environment,
                          const QString& stage) const
{
    Job job;
    QStringList names;
    for (const QString& line : lines) {
        const SourceFacts facts = readDirectLine(line, environment.interpreter, m_task);
        job.facts << facts;
        job.sources << line + facts.digest;
        // An editable build leaves its result in the source folder, where a later build may replace it.
        job.cacheable &= !line.startsWith("-e ");
        if (importsFramework(facts, environment))
            job.unisolated << facts.name;
        if (facts.code != SourceCode::Python && !facts.name.isEmpty())
            names << facts.name;
    }
    job.name = names.isEmpty() ? Text::tr("the packages from folders and URLs") : shortList(names);
    QStringList installedLater;
    for (const QString& line : withoutDependencies ? QStringList() : m_lock.plan.withoutDependencies)
        installedLater << readDirectLine(line, environment.interpreter, m_task).name;
    const Limits limits = limitsOnNewPackages(m_lock.plan, environment);
    const QString gitFolder =
        lines.filter("git+").isEmpty() ? QString() : shownPath(QFileInfo(git::program(m_access, m_task)).path());
    runWithWhatItLacks(job, environment, [&](uv::BuildSettings settings, const Task& task) {
        if (!gitFolder.isEmpty())
            settings.variables.insert("PATH", settings.variables.value("PATH") + QDir::listSeparator() + gitFolder);
        settings.excluded = installedLater;
        settings.overrides = m_lock.plan.overrides;
        settings.withoutDependencies = withoutDependencies;
        const auto stageWith = [&](const QStringList& constraints) {
            settings.constraints = constraints;
            m_stager.direct(lines, m_lock.plan.notByName, environment, stage, settings, m_access, task);
        };
        try {
            stageWith(limits.companions + limits.locked);
        } catch (const Failure& failure) {
            if (limits.locked.isEmpty() || failure.cause != Cause::PackageMismatch)
                throw;
            stageWith(limits.companions); // a project's lock gives way to the set
        }
    });
}

// What a URL's setup.py imports shows only when it runs. Each of these changes is made at most once.
void Builder::runWithWhatItLacks(Job job, const Environment& environment, const Stage& stage) const
{
    for (;;) {
        try {
            run(job, environment, stage);
            return;
        } catch (const Failure& failure) {
            const auto lacks = [&](const QString& module) {
                return failure.details.contains("No module named '" + module + '\'');
            };
            const QString oldSetuptools = ImportCatalog::builtIn().requirementFor("pkg_resources");
            // Cython 3 rejects much that was written for 0.29, and old sources name no upper bound.
            const QString oldCython = "cython<3";
            const bool cythonRefused =
                failure.details.contains("Cython.Compiler.Errors") || failure.details.contains("cython_sources");
            if (lacks("pkg_resources") && !job.buildConstraints.contains(oldSetuptools)) {
                job.buildConstraints << oldSetuptools;
            } else if (cythonRefused && !job.buildConstraints.contains(oldCython)) {
                job.buildConstraints << oldCython;
            } else if (findIf(transformed(environment.frameworks, &InstalledFramework::name), lacks) &&
                       !job.unisolated.contains(QString())) {
                job.unisolated << QString();
                job.facts << SourceFacts{.code = SourceCode::Cuda};
            } else {
                throw;
            }
        }
    }
}

// What makes a build compile for the GPU, and for which.
std::map<QString, QString> Builder::switchesFor(const Job& job) const
{
    const QString architectures = architecturesFor(m_lock);
    const QString numbers = QString(architectures).remove('.').remove("+PTX");
    if (architectures.isEmpty() || !findBy(job.facts, &SourceFacts::code, SourceCode::Cuda))
        return {};
    std::map<QString, QString> switches{{"TORCH_CUDA_ARCH_LIST", architectures}, {"CUDAARCHS", numbers}};
    // This is a convention: without it, most builds take the CPU if they see no GPU.
    if (!m_lock.packages.compiler.isEmpty())
        switches["FORCE_CUDA"] = "1";
    for (const SourceFacts& facts : filtered(job.facts, &SourceFacts::known)) {
        auto variables = QMap(facts.known->variablesByCuda).value(QString::number(m_lock.plan.cuda.part(0)));
        variables.insert(facts.known->variables.begin(), facts.known->variables.end());
        for (const auto& [name, value] : variables)
            switches[name] = QString(value).replace("{architectures}", numbers);
    }
    // With no compiler from Gearcheck, a setup.py that can fetch a wheel instead may do so.
    if (m_lock.packages.compiler.isEmpty())
        std::erase_if(switches, [](const auto& entry) { return entry.first.endsWith("_FORCE_BUILD"); });
    return switches;
}

QProcessEnvironment Builder::compilerVariables(const Job& job, const Environment& environment,
                                               const QString& scratch) const
{
    QProcessEnvironment variables = activatedVariables(environment);
    variables.remove("GEARCHECK_COMPILER");
    QProcessEnvironment changed;
    changed.insert("PATH", variables.value("PATH"));
    if (!compiles(job.facts))
        return changed;
    double gigabytes = 0;
    for (const SourceFacts& facts : filtered(job.facts, &SourceFacts::known))
        gigabytes = std::max(gigabytes, facts.known->gigabytesPerJob);
    writeScratchFile(scratch + "/gearcheck-compiler.py", compilerScript(m_lock));
    const Command command{.program = environment.interpreter,
                          .arguments = {"-I", "-S", "gearcheck-compiler.py", QString::number(gigabytes)},
                          .environment = variables,
                          .workingFolder = scratch,
                          .logOutput = false};
    const ProcessResult result = runProcess(command, m_task);
    if (!result.succeeded())
        throw Failure::unexpected(result.errors);
    for (const auto& [name, value] : result.mergedReport().get<std::map<QString, QString>>())
        changed.insert(name, value);
    // CMake's generator for Visual Studio needs files that only NVIDIA's installer adds.
    if (!m_lock.packages.compiler.isEmpty())
        changed.insert("CMAKE_GENERATOR", "Ninja");
    for (const auto& [name, value] : switchesFor(job)) // the user's own CMake options come last, and so win
        changed.insert(name, name == "CMAKE_ARGS" ? QString(value + ' ' + variables.value(name)).trimmed() : value);
    return changed;
}

// Without isolation uv installs nothing for a build. These go beside the environment, and not into it.
QString Builder::supplyBuildRequirements(const Job& job, const Environment& environment, const QString& scratch) const
{
    QStringList wanted;
    for (const SourceFacts& facts : job.facts)
        wanted += facts.buildRequirements;
    const QList<Requirement> own = transformed(wanted, Requirement::of);
    for (const Requirement& usual : transformed(CompiledCatalog::builtIn().buildTools.requirements, Requirement::of)) {
        const auto contradicts = [&](const Requirement& one) {
            return one.name == usual.name && !Range(one.specifier).meets(Range(usual.specifier));
        };
        if (!findIf(own, contradicts))
            wanted << usual.text;
    }
    wanted += m_lock.plan.pins.filter(QRegularExpression("^setuptools[<=]")); // an old framework's own limit
    QStringList present = transformed(environment.packages + environment.inherited, &Package::name);
    present.removeIf(
        [](const QString& name) { return name == "setuptools" || name == "wheel" || name == "packaging"; });
    m_stager.beside(wanted, present, environment, scratch + "/build-requirements", m_access, m_task);
    return scratch + "/build-requirements";
}

// uv's own cache does not tell builds for different frameworks or GPUs apart, so each gets a cache of its own.
QString Builder::cacheFor(const Job& job, const Environment& environment) const
{
    QStringList parts = job.sources;
    parts << environment.python.majorMinor().text();
    if (compiles(job.facts))
        parts << sharedPrefix::digestOf(m_lock.packages.compiler) << dumpJson(switchesFor(job))
              << qEnvironmentVariable("CMAKE_ARGS");
    for (const InstalledFramework& framework :
         job.unisolated.isEmpty() ? QList<InstalledFramework>() : environment.frameworks)
        parts << framework.distribution << framework.version.text() << framework.cuda.text()
              << QString::number(framework.fromConda);
    if (const Package* numpy = environment.importable("numpy"); numpy && !job.unisolated.isEmpty())
        parts << QString::number(numpy->version.part(0)); // its C interface
    platform::Sha256 hash;
    hash.add(parts.join('\n').toUtf8());
    return locations::cache() + "/builds/" + hash.hex().left(12);
}

void Builder::run(const Job& job, const Environment& environment, const Stage& stage) const
{
    const ScratchFolder scratch(locations::cache());
    uv::BuildSettings settings{.variables = compilerVariables(job, environment, scratch.path()),
                               .unisolated = job.unisolated,
                               .compiles = compiles(job.facts),
                               .buildConstraints = job.buildConstraints};
    if (settings.compiles || !job.unisolated.isEmpty()) {
        settings.cache = job.cacheable ? cacheFor(job, environment) : scratch / "cache";
        writeScratchFile(scratch / "sitecustomize.py", readResource("scripts/build_folders.py"));
        settings.variables.insert("PYTHONPYCACHEPREFIX", shownPath(scratch / "pyc"));
        QStringList path{shownPath(scratch.path())};
        if (!job.unisolated.isEmpty())
            path << shownPath(supplyBuildRequirements(job, environment, scratch.path()));
        settings.variables.insert("PYTHONPATH", path.join(QDir::listSeparator()));
    }
    auto discardRemains = qScopeGuard([&, isNew = !settings.cache.isEmpty() && !QFileInfo::exists(settings.cache)] {
        if (isNew && removeTree(settings.cache))
            removeTree(settings.cache + "-source"); // where the stager puts the archive
    });
    watchBuild(job.name, m_task, [&](const LineSink& sink, const Task& shared) {
        settings.onOutput = sink;
        stage(settings, shared);
    });
    discardRemains.dismiss();
}

} // namespace gearcheck
