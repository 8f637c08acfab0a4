#include "core/restore/Restore.h"

#include "core/environments/EnvironmentReader.h"
#include "core/install/Removal.h"
#include "core/packages/DistInfo.h"
#include "core/platform/Files.h"
#include "core/transaction/Backup.h"
#include "core/transaction/InUse.h"
#include "core/transaction/Ownership.h"
#include "core/transaction/Transaction.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QLocale>

namespace gearcheck {
namespace {

QString shownTimeOf(const RestorePoint& point)
{
    return QLocale().toString(QDateTime::fromString(point.time, Qt::ISODate).toLocalTime(), QLocale::ShortFormat);
}

RestorePoint chosenPoint(const QList<RestorePoint>& points, const QString& id, const QString& environment)
{
    if (points.isEmpty())
        throw Failure::badInput(Text::tr("%1 has no restore point.").arg(shownPath(environment)),
                                Text::tr("Gearcheck saves one each time the environment passes its test."));
    const RestorePoint* point = id.isEmpty() ? &points.last() : findBy(points, &RestorePoint::number, id.toInt());
    if (!point)
        throw Failure::badInput(Text::tr("%1 has no restore point “%2”.").arg(shownPath(environment), id),
                                Text::tr("To see them, run: gearcheck-cli restore --list"));
    return *point;
}

} // namespace

QString Restore::question() const
{
    //: %1 is an environment's folder, %2 a date and time.
    return Text::tr("Put %1 back as it was on %2, when it passed its test?")
        .arg(shownPath(environment.path), shownTimeOf(point));
}

QStringList Restore::consequences() const
{
    if (!changesAnything())
        return {Text::tr("Its packages are already as they were then.")};
    QStringList sentences;
    if (!differences.isEmpty())
        sentences << Text::tr("These changes are taken back: %1.")
                         .arg(shortList(transformed(differences, &PackageDifference::text)));
    if (!edited.isEmpty())
        //: %1 lists files, %2 is a folder.
        sentences << Text::tr("You have changed %1. Your versions are copied to %2.")
                         .arg(shortList(transformed(edited, shownPath)), backupFolderName);
    return sentences << Text::tr("Files that you saved there yourself are kept.")
                     << Text::tr("This needs no network, and can be undone.");
}

void to_json(Json& json, const Restore& value)
{
    json = {{"env", {{"path", value.environment.path}}},
            {"state", {{"id", QString::number(value.point.number)}, {"time", value.point.time}}},
            {"changes", value.differences},
            {"editedFiles", value.edited}};
}

Restore reviewRestore(const Environment& environment, const QString& id)
{
    const QString& path = environment.path;
    const RestorePoints points(path);
    Restore found{environment, chosenPoint(points.all(), id, path)};
    QSet<QString> wanted;
    QSet<QString> differing;
    QStringList then;
    QStringList rewritten;
    for (const auto& [record, key] : found.point.packages) {
        then << record;
        for (const SavedFile& file : points.filesOf(key)) {
            if (!wanted.contains(file.path) && stampOf(path + '/' + file.path) != file.stamp) {
                differing << file.path;
                found.incoming[key] << file.path;
            }
            wanted << file.path;
        }
        if (!found.incoming.contains(key))
            continue;
        points.requireSaved(found.point, key, found.incoming[key]);
        rewritten << record;
    }
    const QStringList now = distinfo::listInstalled(path);
    found.differences = differencesBetween(then, now, rewritten);

    QStringList owned = gearchecksFilesIn(environment);
    for (const QString& record : now) {
        const bool stays = then.contains(record) && !rewritten.contains(record);
        if (!stays)
            owned += transformed(distinfo::filesOf(path, record), &distinfo::File::path);
    }
    owned.removeDuplicates();
    found.outgoing = filtered(owned, [&](const QString& file) {
        return (!wanted.contains(file) || differing.contains(file)) && !stampOf(path + '/' + file).isEmpty();
    });
    if (!found.outgoing.isEmpty())
        found.edited = Ownership(path).edited(found.outgoing);
    if (found.outgoing.contains(pinsFileName) && hasEditedPins(path))
        found.edited << pinsFileName;
    return found;
}

void restore(const Restore& reviewed, const Task& task)
{
    const QString& path = reviewed.environment.path;
    const RestorePoints points(path);
    requireNoInstallerAtWork(reviewed.environment);
    task.report({Step::Install, Text::tr("Putting everything back")});
    //: Completes "That change … installed %2". %1 is a date and time.
    const Journal journal{.summary = Text::tr("the packages of %1").arg(shownTimeOf(reviewed.point))};
    Transaction::run(path, journal, task, [&](Transaction& change) {
        const Restore now = reviewRestore(requireEnvironment(path), QString::number(reviewed.point.number));
        if (now.differences != reviewed.differences)
            throw Failure(Cause::EnvBusy, Text::tr("Something else has just changed %1").arg(shownPath(path)),
                          Text::tr("Review the change again."));
        const QString stage = change.newStage();
        for (const auto& [key, files] : now.incoming.asKeyValueRange()) {
            task.throwIfStopped();
            points.extract(now.point, key, files, stage);
        }
        stageBackups(stage, path, now.outgoing, now.edited);
        change.adopt(stage, now.outgoing);
    });
}

Findings wayBackFor(const Environment& environment)
{
    if (environment.location().inWsl() || RestorePoints(environment.path).all().isEmpty())
        return {};
    const Restore found = attempt([&] { return reviewRestore(environment); }).valueOr({});
    const QStringList changes = transformed(found.differences, &PackageDifference::text);
    if (changes.isEmpty())
        return {};
    return {makeFinding("restore-offered",
                        {environment.name, shortList(transformed(found.differences, &PackageDifference::package))},
                        {environment.path}, changes)};
}

} // namespace gearcheck
