#include "core/restore/EarlierStates.h"

#include "core/download/WheelStore.h"
#include "core/environments/EnvironmentReader.h"
#include "core/packages/DistInfo.h"
#include "core/platform/Locations.h"
#include "core/platform/SharedFiles.h"
#include "core/restore/RestorePoint.h"
#include "core/transaction/Undo.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QFileInfo>
#include <QLocale>

namespace gearcheck {
namespace {

QStringList recordsIn(const RestorePoint& point)
{
    QStringList records;
    for (const auto& [record, key] : point.packages)
        records << record;
    return records;
}

bool hasSamePackages(const Environment& tested)
{
    const auto versions = [](const Environment& one) {
        return transformed(one.packages,
                           [](const Package& package) -> QString { return package.name + package.version.text(); });
    };
    return versions(requireEnvironment(tested.path)) == versions(tested);
}

} // namespace

GEARCHECK_DEFINE_JSON(EarlierState, id, time, passed, undoSteps, beforeItWasMade, changes)

QStringList EarlierState::summaryHeadings()
{
    return {Text::tr("When"), Text::tr("Its test then"), Text::tr("What has changed since")};
}

QStringList EarlierState::summary() const
{
    QString since = changes.isEmpty() ? Text::tr("No package has changed")
                                      : shortList(transformed(changes, &PackageDifference::text));
    if (beforeItWasMade)
        since = Text::tr("Gearcheck made the environment");
    return {QLocale().toString(QDateTime::fromString(time, Qt::ISODate).toLocalTime(), QLocale::ShortFormat),
            passed ? Text::tr("Passed") : Text::tr("None passed"), since};
}

QList<EarlierState> earlierStatesOf(const QString& environment)
{
    const QStringList now = distinfo::listInstalled(environment);
    QList<EarlierState> states;
    for (const RestorePoint& point : RestorePoints(environment).all())
        states.prepend({.id = QString::number(point.number),
                        .time = point.time,
                        .passed = true,
                        .changes = differencesBetween(recordsIn(point), now)});
    const QList<Journal> changes = JournalStore::changesOf(environment);
    for (int steps = 1; steps <= changes.size(); ++steps) {
        const Journal& change = changes[changes.size() - steps];
        const EarlierState before{
            .time = change.time,
            .undoSteps = steps,
            .beforeItWasMade = change.madeEnvironment,
            .changes =
                differencesBetween(change.madeEnvironment ? QStringList() : fileJournalOf(change).recordsBefore, now)};
        const auto tested = std::ranges::find_if(states, [&](const EarlierState& one) {
            return one.undoSteps == 0 && one.time <= before.time && one.changes == before.changes;
        });
        if (tested == states.end())
            states << before;
        else
            tested->undoSteps = steps;
    }
    std::ranges::stable_sort(states, std::greater(), &EarlierState::time);
    return states;
}

bool hasEarlierStates(const QString& environment)
{
    return canUndo(environment) || QFileInfo::exists(RestorePoints(environment).folder());
}

QStringList foldersOfEarlierStates(const QString& environment)
{
    return transformed(JournalStore::changesOf(environment), &Journal::store) + RestorePoints(environment).folders();
}

void limitEarlierStates(const QString& environment, const StateLimits& limits)
{
    const RestorePoints saved(environment);
    QList<RestorePoint> points = saved.all();
    if (points.size() <= 1 && JournalStore::changesOf(environment).size() <= 1)
        return;
    const JournalStore journals(environment);
    const platform::NamedLock alone(saved.folder());
    QList<Journal> changes = JournalStore::changesOf(environment);
    while (alone.isHeld() && (changes.size() > 1 || points.size() > 1)) {
        const bool tooMany = std::max(changes.size(), points.size()) > limits.count;
        if (!tooMany && bytesFreedBy(foldersOfEarlierStates(environment)) <= limits.bytes)
            return;
        // A state that passed outlasts those that are not known to have.
        if (tooMany ? changes.size() > limits.count : changes.size() > 1)
            journals.forgetOldest(changes.takeFirst());
        else
            saved.forget(points.takeFirst());
    }
}

void noteTested(const Environment& environment, bool passed, const Task& task)
{
    if (!environment.mayBeChanged() || environment.location().inWsl())
        return;
    WheelStore(locations::cache()).whileChangingLinks([&] {
        attempt(RestorePoints::sweep);
        attempt([&] {
            if (passed && hasSamePackages(environment))
                RestorePoints(environment.path).save(environment, task);
        });
        attempt([&] { limitEarlierStates(environment.path); });
    });
}

} // namespace gearcheck
