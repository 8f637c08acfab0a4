#include "core/check/NewEnvironmentSuggestion.h"

#include "core/explain/Phrases.h"
#include "core/platform/Files.h"
#include "core/project/Project.h"
#include "core/util/Lists.h"

#include <QDir>

namespace gearcheck {
namespace {

// The framework that the log names most often. TensorFlow 1 programs do not run on 2, so that release is kept.
QString frameworkNamedIn(const Log& log, const Environment& environment)
{
    const Catalog& catalog = Catalog::current();
    const QStringList names = transformed(catalog.frameworks, &Framework::name);
    QList<qsizetype> counts(names.size());
    Phrases(names).findIn(log, [&](qsizetype name, qsizetype, qsizetype) { ++counts[name]; });
    const QString& name = names[std::ranges::max_element(counts) - counts.begin()];
    const InstalledFramework* installed = environment.framework(name);
    if (!installed || name != "tensorflow" || installed->version.part(0) != 1)
        return name;
    const Release* kept = findIf(catalog.framework(name)->releases, [&](const Release& one) {
        return one.version.majorMinor() == installed->version.majorMinor();
    });
    return kept ? QString(name + "==" + kept->version.text()) : name;
}

QString projectAround(const QString& script)
{
    constexpr int mostLevels = 5;
    QDir folder = QFileInfo(script).dir();
    for (int level = 0; level < mostLevels && !folder.isRoot() && !isSameFile(folder.path(), platform::homeFolder());
         ++level) {
        if (!projectFilesIn(folder.path()).isEmpty())
            return folder.path();
        if (!folder.cdUp())
            break;
    }
    return {};
}

// Only absolute paths on a drive are followed: accessing a network share would send credentials to its host.
QString projectNamedIn(const Log& log)
{
    constexpr int mostTried = 40;
    static const QRegularExpression frame(R"re(File "((?:/(?![/\\?])|[A-Za-z]:[/\\])[^"]*\.py)")re");
    static const QRegularExpression installed(R"((site|dist)-packages|[/\\](lib[/\\]python3|Lib[/\\]))");
    QString project;
    Phrases({"File \""}).findIn(log, [&, tried = 0](qsizetype, qsizetype from, qsizetype) mutable {
        if (!project.isEmpty() || ++tried > mostTried)
            return;
        if (const QString script = frame.match(log.linesAt(from).first().text).captured(1);
            !script.isEmpty() && !script.contains(installed) && QFileInfo::exists(script))
            project = projectAround(script);
    });
    return project;
}

} // namespace

NewEnvironmentSuggestion NewEnvironmentSuggestion::after(const Log& log, const LocalExplanation& own)
{
    const Environment environment = own.environment.value_or(own.explanation.machine.environments.value(0));
    return {frameworkNamedIn(log, environment), projectNamedIn(log)};
}

} // namespace gearcheck
