#include "core/tools/ProjectCopies.h"

#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/ScratchFolder.h"
#include "core/tools/Git.h"
#include "core/util/Text.h"

#include <QRegularExpression>

namespace gearcheck {

std::pair<QString, QString> repositoryIn(const QString& address)
{
    static const QRegularExpression parts(
        R"(^(?:git\+)?((?:\w+://[^/]*/|[\w.-]+@[\w.-]+:)[^@?#]+?)(?:@(\w[\w./+-]*)|(?:/-)?/(?:tree|commit)/(\w[\w./-]*?))?/?([?#].*)?$)");
    const auto match = parts.match(address);
    return {match.captured(1), match.captured(2) + match.captured(3)};
}

QString placeProject(const QString& name, const QString& chosenFolder,
                     const std::function<bool(const QString&)>& holdsIt,
                     const std::function<void(const QString&)>& fill, const Task& task)
{
    static const QRegularExpression unsafe(R"(^[.\s]+|[^\w .-])", QRegularExpression::UseUnicodePropertiesOption);
    const QString first = chosenFolder.isEmpty()
                              ? QString(locations::projects() + '/' + QString(name).replace(unsafe, "_"))
                              : absolutePath(chosenFolder);
    QString folder = first;
    for (int number = 2; !isAbsentOrEmpty(folder); ++number) {
        if (holdsIt(folder))
            return folder;
        if (!chosenFolder.isEmpty())
            throw Failure::badInput(Text::tr("%1 holds something other than this project.").arg(shownPath(folder)),
                                    Text::tr("Choose a new or empty folder for it."));
        folder = first + '-' + QString::number(number);
    }
    makeFolder(QFileInfo(folder).path());
    const ScratchFolder scratch(QFileInfo(folder).path());
    fill(scratch / "project");
    removeEmptyFolder(folder);
    moveNewFile(scratch / "project", folder, task);
    return folder;
}

QString cloneProject(const QString& address, const QString& chosenFolder, const ResolvedSources& access,
                     const Task& task)
{
    const auto [url, revision] = repositoryIn(address);
    if (url.isEmpty() || url.contains(' '))
        throw Failure::badInput(Text::tr("“%1” is not the URL of a repository.").arg(withoutCredentials(address)),
                                Text::tr("Give the URL of its main page, or its zip or folder."));
    const auto plain = [](const QString& text) {
        return withoutCredentials(text).remove(QRegularExpression(R"(\.git$)"));
    };
    const QString name = plain(url).section(QRegularExpression("[/:]"), -1);
    return placeProject(
        revision.isEmpty() ? name : QString(name + '-' + revision), chosenFolder,
        [&, wanted = url, at = revision](const QString& folder) {
            return plain(git::originOf(folder, task)) == plain(wanted) &&
                   (at.isEmpty() || git::isAtRevision(folder, at, task));
        },
        [&, wanted = url, at = revision](const QString& stage) { git::clone(wanted, at, stage, access, task); }, task);
}

} // namespace gearcheck
