#include "core/environments/Activity.h"

#include "core/platform/Files.h"
#include "core/util/Lists.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace gearcheck {
namespace {

bool changesPackages(const QStringList& arguments)
{
    static const QRegularExpression installer(
        R"((^|[/\\])(pip[\d.]*|uv|conda|mamba|micromamba|poetry)(-script\.py|\.exe)?$)");
    static const QRegularExpression verb("^(install|uninstall|update|upgrade|remove|sync|add|create)$");
    const qsizetype at = arguments.mid(0, 4).indexOf(installer); // after "python -I -m" at the latest
    return at >= 0 && arguments.mid(at + 1, 6).indexOf(verb) >= 0 && !arguments.contains("--dry-run");
}

// On Windows a variable may give the path in a different case.
bool isFolderOf(const Environment& environment, const QString& path)
{
    return liesIn(path, environment.path) && QDir::cleanPath(path).size() == environment.path.size();
}

bool worksOn(const platform::RunningProgram& program, const Environment& environment)
{
    static const QRegularExpression namesTarget("^(-p|--prefix|--python|-n|--name)(=.*)?$");
    static const QRegularExpression pip(R"((^|[/\\])pip[\d.]*(\.exe)?$)");
    const QStringList& arguments = program.arguments;
    const QDir workingFolder(program.workingFolder);
    const auto isInside = [&](const QString& path) {
        const QString absolute = workingFolder.absoluteFilePath(path);
        return liesIn(absolute, environment.path) && !liesIn(absolute, environment.path + "/envs");
    };
    if (const qsizetype at = arguments.indexOf(namesTarget); at >= 0) {
        const QString target = arguments[at].contains('=') ? arguments[at].section('=', 1) : arguments.value(at + 1);
        return isInside(target) || (environment.isConda() && target == QFileInfo(environment.path).fileName());
    }
    // pip changes the Python that runs it. The others change the active environment, or the project's.
    const QString started = QDir::fromNativeSeparators(arguments.first());
    if (started.contains('/') && !QFileInfo(started).fileName().startsWith("uv") &&
        !arguments.mid(0, 4).filter(pip).isEmpty())
        return isInside(started);
    return isFolderOf(environment, program.activeEnvironment.isEmpty() ? workingFolder.absoluteFilePath(".venv")
                                                                       : program.activeEnvironment);
}

} // namespace

QList<platform::RunningProgram> runningInstallers()
{
    static const QRegularExpression names("^(python|pip|uv|conda|mamba|micromamba|poetry)",
                                          QRegularExpression::CaseInsensitiveOption);
    return filtered(platform::runningPrograms(names),
                    [](const auto& program) { return changesPackages(program.arguments); });
}

bool isBeingChanged(const Environment& environment, const QList<platform::RunningProgram>& programs)
{
    return std::ranges::any_of(programs,
                               [&](const platform::RunningProgram& program) { return worksOn(program, environment); });
}

QList<platform::RunningProgram> pythonsRunningIn(const Environment& environment)
{
    static const QRegularExpression names("^(python|ipython|jupyter)", QRegularExpression::CaseInsensitiveOption);
    return filtered(platform::runningPrograms(names), [&](const platform::RunningProgram& program) {
        const QString started = QDir::fromNativeSeparators(program.arguments.value(0));
        return started.contains('/') ? liesIn(QDir(program.workingFolder).absoluteFilePath(started), environment.path)
                                     : isFolderOf(environment, program.activeEnvironment);
    });
}

QString stampOf(const Environment& environment)
{
    const QStringList paths =
        environment.packageFolders + QStringList{environment.path + "/conda-meta", environment.path + "/pyvenv.cfg",
                                                 platform::scriptsIn(environment.path),
                                                 platform::packagesIn(environment.path, environment.python)};
    return transformed(
               paths,
               [](const QString& path) { return QString::number(QFileInfo(path).lastModified().toMSecsSinceEpoch()); })
        .join(' ');
}

} // namespace gearcheck
