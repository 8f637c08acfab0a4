#include "core/packages/Packages.h"
#include "core/pep/Requirement.h"
#include "core/platform/Files.h"
#include "core/tools/ToolFailure.h"
#include "core/tools/Uv.h"
#include "core/tools/UvProgram.h"
#include "core/util/Lists.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QUrl>

namespace gearcheck::uv {
namespace {

QProcessEnvironment forBuilds(const BuildSettings& settings, const ResolvedSources& access)
{
    QProcessEnvironment variables = onlineVariables(access);
    variables.insert(settings.variables);
    // Copy, since files linked to the cache would change with it.
    variables.insert("UV_LINK_MODE", "copy");
    variables.insert("RUST_LOG", "uv_build_frontend=debug");
    if (settings.compiles) // each build takes all the memory that it may
        variables.insert("UV_CONCURRENT_BUILDS", "1");
    if (!settings.cache.isEmpty())
        variables.insert("UV_CACHE_DIR", settings.cache);
    return variables;
}

// What a dry run takes from an index, as pins.
QStringList releasesAddedIn(const QString& changes)
{
    static const QRegularExpression added(R"(^ \+ ([\w.-]+==\S+)\r?$)", QRegularExpression::MultilineOption);
    QStringList pins;
    for (const auto& match : added.globalMatch(changes))
        pins << match.captured(1);
    return pins;
}

// A folder with only a setup.py expects `setup.py develop`, which makes all of it importable and not only the packages
// that it lists.
bool isWrittenForDevelop(const QString& line)
{
    const QString folder = line.startsWith("-e ") ? QUrl(line.mid(3).section('[', 0, 0)).toLocalFile() : QString();
    return !folder.isEmpty() && !QFileInfo::exists(folder + "/pyproject.toml");
}

QStringList buildOptions(const BuildSettings& settings, const QString& folder)
{
    QStringList options = transformed(
        settings.unisolated, [](const QString& name) -> QString { return "--no-build-isolation-package=" + name; });
    if (settings.unisolated.contains(QString()))
        options = {"--no-build-isolation"};
    for (const auto& [name, lines] :
         {std::pair("overrides", settings.overrides), std::pair("constraints", settings.constraints),
          std::pair("excludes", settings.excluded), std::pair("build-constraints", settings.buildConstraints)}) {
        if (lines.isEmpty())
            continue;
        writeScratchFile(folder + '/' + name + ".txt", lines.join('\n').toUtf8());
        options << QString("--%1=%1.txt").arg(name);
    }
    return settings.withoutDependencies ? options << "--no-deps" : options;
}

// The other versions of these packages that a dry run would install.
QStringList replacementsIn(const QString& changes, const QList<Package>& packages)
{
    return filtered(releasesAddedIn(changes),
                    [&](const QString& pin) { return findBy(packages, &Package::name, pin.section('=', 0, 0)); });
}

// Drops the unpacked sources and the objects, which are many times the size of the wheels.
void keepOnlyBuiltWheels(const BuildSettings& settings, const QString& folder, const Task& task)
{
    if (!settings.cache.isEmpty())
        attempt(
            [&] { run({"cache", "prune", "--ci", "--cache-dir", settings.cache}, offlineVariables(), folder, task); });
}

} // namespace

// Uses --find-links, so that the files leave no file:// URL for `pip freeze` to print.
QStringList Stager::offer(const QList<LockedPackage>& packages, const QString& folder) const
{
    const auto pinned = [](const LockedPackage& one) -> QString { return one.name + "===" + one.version.text(); };
    writeScratchFile(m_folder + "/wanted.txt", transformed(packages, pinned).join('\n').toUtf8());
    return {"--find-links", QUrl::fromLocalFile(folder).toEncoded(), "--no-deps", "--requirements", "wanted.txt"};
}

void Stager::install(const QStringList& arguments, const QString& stage, const QProcessEnvironment& variables,
                     const Task& task, const BuildSettings& settings) const
{
    // A retry reinstalls, or uv would treat a package as complete although a locked file had stopped it halfway.
    const auto step = [&](bool again) {
        const QStringList anew = again ? QStringList{"--reinstall"} : QStringList();
        run(QStringList{"pip", "install", "--prefix", stage} + arguments + anew, variables, m_folder, task,
            settings.onOutput);
    };
    retryWhileScanned(step, task);
    QFile::remove(stage + "/.lock");
    keepOnlyBuiltWheels(settings, m_folder, task);
}

void Stager::createVenv(const QString& path, const QString& baseInterpreter, const Task& task) const
{
    // The activation scripts put the folder's name into the prompt, where a shell would run "$(...)".
    static const QRegularExpression special(R"([^\w .-])", QRegularExpression::UseUnicodePropertiesOption);
    const QString name = QFileInfo(path).fileName();
    const QStringList prompt =
        name.contains(special) ? QStringList{"--prompt=" + QString(name).replace(special, "_")} : QStringList();
    const QStringList arguments{"venv",  "--no-project", "--allow-existing", "--cache-dir",
                                "cache", "--python",     baseInterpreter,    path};
    retryWhileScanned([&](bool) { run(arguments + prompt, offlineVariables(), m_folder, task); }, task);
}

void Stager::wheels(const QList<LockedPackage>& packages, const QString& folder, const QString& interpreter,
                    const QString& stage, const Task& task) const
{
    try {
        install(offer(packages, folder) +
                    QStringList{"--python", interpreter, "--no-index", "--only-binary=:all:", "--cache-dir", "cache"},
                stage, offlineVariables(), task);
    } catch (const Failure& failure) {
        throw discardingDamaged(failure, packages, m_files);
    }
}

// uv caches a build by the place and the time stamp of its source, so that lies in the cache too.
void Stager::source(const LockedPackage& package, const Environment& environment, const QString& stage,
                    const BuildSettings& settings, const ResolvedSources& access, const Task& task) const
{
    const QString folder = (settings.cache.isEmpty() ? QString(m_folder + "/uv") : settings.cache) + "-source";
    if (const QString link = folder + '/' + package.file.fileName; !QFileInfo::exists(link))
        linkOrCopy(m_files.pathOf(package.file), link);
    install(offer({package}, folder) + buildOptions(settings, m_folder) +
                QStringList{"--no-binary=" + package.name, "--python", environment.interpreter},
            stage, forBuilds(settings, access), task, settings);
}

void Stager::beside(const QStringList& requirements, const QStringList& present, const Environment& environment,
                    const QString& folder, const ResolvedSources& access, const Task& task) const
{
    writeScratchFile(m_folder + "/beside.txt", requirements.join('\n').toUtf8());
    writeScratchFile(m_folder + "/present.txt", present.join('\n').toUtf8());
    run({"pip", "install", "--target", folder, "--python", environment.interpreter,
         "--only-binary=:all:", "--link-mode=copy", "--requirements", "beside.txt", "--excludes", "present.txt"},
        onlineVariables(access), m_folder, task);
}

void Stager::direct(const QStringList& lines, const QStringList& replaced, const Environment& environment,
                    const QString& stage, const BuildSettings& settings, const ResolvedSources& access,
                    const Task& task) const
{
    static const QRegularExpression fromAnAddress(R"(^ \+ ([\w.-]+) @ )", QRegularExpression::MultilineOption);
    QList<Package> kept =
        filtered(environment.packages + linkedProjectsIn(platform::packagesIn(environment.path, environment.python)),
                 [&](const Package& package) { return !replaced.contains(package.name); });
    const auto pinned = [](const Package& package) -> QString { return package.name + "==" + package.version.text(); };
    writeScratchFile(m_folder + "/last.txt", lines.join('\n').toUtf8());
    QStringList arguments{"--python", environment.interpreter, "--requirements", "last.txt"};
    arguments += buildOptions(settings, m_folder);
    // Even a dry run leaves this in the environment.
    const QString lock = environment.path + "/.lock";
    const auto unlock = qScopeGuard([&, wasThere = QFileInfo::exists(lock)] {
        if (!wasThere)
            QFile::remove(lock);
    });
    QProcessEnvironment variables = forBuilds(settings, access);
    if (findIf(lines, isWrittenForDevelop)) {
        writeScratchFile(m_folder + "/develop.cfg", "[editable_wheel]\nmode = compat\n");
        variables.insert("DIST_EXTRA_CONFIG", m_folder + "/develop.cfg");
    }
    const auto dryRun = [&](const QList<Package>& held) {
        writeScratchFile(m_folder + "/kept.txt", transformed(held, pinned).join('\n').toUtf8());
        return run(QStringList{"pip", "install", "--dry-run", "--constraints", "kept.txt"} + arguments, variables,
                   m_folder, task, settings.onOutput);
    };
    QString changes;
    try {
        changes = dryRun(kept);
    } catch (Failure& failure) {
        const auto frameworks = filtered(kept, [](const Package& one) { return isFrameworkPackage(one.name); });
        if (failure.cause == Cause::PackageMismatch)
            failure.bounds = replacementsIn(attempt([&] { return dryRun(frameworks); }).valueOr({}), kept);
        task.throwIfStopped();
        throw;
    }
    if (!changes.contains(" + ") && !settings.compiles)
        return;
    // Only uv can tell which package a bare URL or folder is.
    for (const auto& match : fromAnAddress.globalMatch(changes))
        kept.removeIf([&](const Package& package) { return package.name == normalizedName(match.captured(1)); });
    writeScratchFile(m_folder + "/here.txt", transformed(kept, &Package::name).join('\n').toUtf8());
    // Left out, the kept packages limit nothing, so the releases are those of the dry run.
    writeScratchFile(m_folder + "/chosen.txt", releasesAddedIn(changes).join('\n').toUtf8());
    install(arguments << "--excludes" << "here.txt" << "--constraints" << "chosen.txt", stage, variables, task,
            settings);
}

} // namespace gearcheck::uv
