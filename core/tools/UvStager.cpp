#include "core/environments/EnvironmentReader.h"
#include "core/packages/Packages.h"
#include "core/pep/Requirement.h"
#include "core/platform/Files.h"
#include "core/tools/ToolFailure.h"
#include "core/tools/Uv.h"
#include "core/tools/UvProgram.h"
#include "core/util/Lists.h"

#include <QRegularExpression>

namespace gearcheck::uv {
namespace {

// The environment's own nvcc and compiler come first.
QProcessEnvironment forBuildsIn(const Environment& environment, QProcessEnvironment variables)
{
    variables.insert("PATH", activatedVariables(environment).value("PATH"));
    // Copy, since files linked to the cache would change with it.
    variables.insert("UV_LINK_MODE", "copy");
    return variables;
}

} // namespace

// Uses --find-links, so that the files leave no file:// URL for `pip freeze` to print.
QStringList Stager::offer(const QList<LockedPackage>& packages, const QString& stage) const
{
    QString requirements;
    for (const LockedPackage& package : packages) {
        if (const QString link = m_folder + "/files/" + package.file.fileName; !QFileInfo::exists(link))
            symlinkOrCopy(m_files.pathOf(package.file), link);
        requirements += package.name + "===" + package.version.text() + '\n';
    }
    const QString list = "wanted-" + QFileInfo(stage).fileName() + ".txt"; // stages are filled in parallel
    writeScratchFile(m_folder + '/' + list, requirements.toUtf8());
    return {"--find-links", "files", "--no-deps", "--requirements", list};
}

void Stager::install(const QStringList& arguments, const QString& stage, const QProcessEnvironment& variables,
                     const Task& task) const
{
    // A retry reinstalls, or uv would treat a package as complete although a locked file had stopped it halfway.
    const auto step = [&](bool again) {
        const QStringList anew = again ? QStringList{"--reinstall"} : QStringList();
        run(QStringList{"pip", "install", "--prefix", stage} + arguments + anew, variables, m_folder, task);
    };
    retryWhileScanned(step, task);
    QFile::remove(stage + "/.lock");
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

void Stager::wheels(const QList<LockedPackage>& packages, const QString& interpreter, const QString& stage,
                    const Task& task) const
{
    if (packages.isEmpty())
        return;
    try {
        install(offer(packages, stage) +
                    QStringList{"--python", interpreter, "--no-index", "--only-binary=:all:", "--cache-dir", "cache"},
                stage, offlineVariables(), task);
    } catch (const Failure& failure) {
        throw discardingDamaged(failure, packages, m_files);
    }
}

void Stager::sources(const QList<LockedPackage>& packages, const Environment& environment, const QString& stage,
                     const ResolvedSources& access, const Task& task) const
{
    const QStringList built =
        transformed(packages, [](const LockedPackage& source) -> QString { return "--no-binary=" + source.name; });
    install(offer(packages, stage) + built + QStringList{"--python", environment.interpreter}, stage,
            forBuildsIn(environment, onlineVariables(access)), task);
}

void Stager::installDirect(const Plan& plan, const Environment& environment, const QString& stage,
                           const ResolvedSources& access, const Task& task) const
{
    static const QRegularExpression fromAnAddress(R"(^ \+ ([\w.-]+) @ )", QRegularExpression::MultilineOption);
    QList<Package> kept =
        filtered(environment.packages + linkedProjectsIn(platform::packagesIn(environment.path, environment.python)),
                 [&](const Package& package) { return !plan.notByName.contains(package.name); });
    const auto pinned = [](const Package& package) -> QString { return package.name + "==" + package.version.text(); };
    writeScratchFile(m_folder + "/last.txt", (plan.consents.direct + plan.compiledAgainstTorch).join('\n').toUtf8());
    writeScratchFile(m_folder + "/kept.txt", transformed(kept, pinned).join('\n').toUtf8());
    QStringList arguments{"--python", environment.interpreter, "--requirements", "last.txt"};
    for (const QString& requirement : plan.compiledAgainstTorch)
        arguments << "--no-build-isolation-package=" + requirement.section('=', 0, 0);
    const QProcessEnvironment variables = forBuildsIn(environment, onlineVariables(access));
    const QString changes = run(QStringList{"pip", "install", "--dry-run", "--constraints", "kept.txt"} + arguments,
                                variables, m_folder, task);
    if (!changes.contains(" + "))
        return;
    // Only uv can tell which package a bare URL or folder is.
    for (const auto& match : fromAnAddress.globalMatch(changes))
        kept.removeIf([&](const Package& package) { return package.name == normalizedName(match.captured(1)); });
    writeScratchFile(m_folder + "/here.txt", transformed(kept, &Package::name).join('\n').toUtf8());
    install(arguments << "--excludes" << "here.txt", stage, variables, task);
}

} // namespace gearcheck::uv
