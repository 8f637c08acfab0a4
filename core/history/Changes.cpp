#include "core/history/Changes.h"

#include "core/platform/Files.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <set>

namespace gearcheck {
namespace {

using What = MachineChange::What;

QStringList without(const QStringList& all, const QStringList& others)
{
    return filtered(all, [&](const QString& one) { return !others.contains(one); });
}

QList<MachineChange> changesOfList(What what, const QStringList& before, const QStringList& after)
{
    QList<MachineChange> changes =
        transformed(without(before, after), [&](const QString& gone) { return MachineChange{what, gone, {}}; });
    changes +=
        transformed(without(after, before), [&](const QString& added) { return MachineChange{what, {}, added}; });
    if (changes.isEmpty() && before != after) // their order decides which library wins
        changes << MachineChange{what, before.join(", "), after.join(", ")};
    return changes;
}

QList<MachineChange> changesOfHardware(const Machine& before, const Machine& now)
{
    // An unresponsive driver reports neither its version nor the GPUs' names.
    const bool answered = now.driver.state == DriverState::Working || now.driver.state == DriverState::Absent;
    const auto cards = [](const Machine& machine) {
        QStringList names = transformed(machine.gpus, &Gpu::shortName);
        names.sort();
        return names.join(", ");
    };
    QList<MachineChange> changes;
    if ((answered || now.driver.version.isValid()) && before.driver.version.text() != now.driver.version.text())
        changes << MachineChange{What::Driver, before.driver.version.text(), now.driver.version.text()};
    if ((now.driver.state == DriverState::Working || (answered && now.gpus.isEmpty())) && cards(before) != cards(now))
        changes << MachineChange{What::Card, cards(before), cards(now)};
    return changes;
}

QList<MachineChange> changesOfComputer(const Machine& before, const Machine& now)
{
    const auto toolkits = [](const Machine& machine) {
        QStringList named = transformed(machine.toolkits, [](const Toolkit& one) {
            return QString("%1 (%2)").arg(one.version.text(), shownPath(one.path));
        });
        named.sort();
        return named;
    };
    return changesOfHardware(before, now) + changesOfList(What::Toolkit, toolkits(before), toolkits(now)) +
           changesOfList(What::Path, transformed(before.programPath, shownPath),
                         transformed(now.programPath, shownPath)) +
           changesOfList(What::LibraryPath, before.libraryPath, now.libraryPath);
}

QList<MachineChange> changesOfPackages(EnvironmentRecord before, EnvironmentRecord now)
{
    std::set<QString> names;
    for (const EnvironmentRecord* side : {&before, &now}) {
        for (const auto& [name, version] : side->packages)
            names.insert(name);
    }
    QList<MachineChange> changes;
    for (const QString& name : names) {
        if (before.packages[name] != now.packages[name])
            changes << MachineChange{What::Package, before.packages[name], now.packages[name], now.path, name};
    }
    return changes;
}

} // namespace

GEARCHECK_DEFINE_JSON_ENUM(What, {What::Driver, "driver"}, {What::Card, "card"}, {What::Toolkit, "toolkit"},
                           {What::Path, "path"}, {What::LibraryPath, "library-path"}, {What::Package, "package"})
GEARCHECK_DEFINE_JSON(MachineChange, what, before, after, env, package)

QString MachineChange::text() const
{
    const QStringList subjects{Text::tr("Driver"), Text::tr("GPU"), Text::tr("CUDA toolkit"), "PATH",
                               //: %1: a package; %2: an environment's name
                               "LD_LIBRARY_PATH", Text::tr("%1 in “%2”").arg(package, QFileInfo(env).fileName())};
    const QString& subject = subjects[static_cast<int>(what)];
    if (before.isEmpty())
        //: %1: what changed, such as “Driver”; %2: its value
        return Text::tr("%1: %2 is new").arg(subject, after);
    //: %1: what changed, such as “Driver”; %2: its value
    return after.isEmpty() ? Text::tr("%1: %2 is gone").arg(subject, before)
                           //: %1: what changed; %2: before; %3: after
                           : Text::tr("%1: %2 → %3").arg(subject, before, after);
}

const Record* baselineFor(const History& history, const Record& now)
{
    QList<const Record*> good{history.lastGood()};
    for (const EnvironmentRecord& environment : now.environments)
        good << history.lastGood(environment.path);
    good.removeAll(nullptr);
    const auto rank = [&](const Record* record) {
        return std::pair(changesOfHardware(record->machine, now.machine).isEmpty(), record->time);
    };
    return good.isEmpty() ? nullptr : std::ranges::min(good, {}, rank);
}

QList<MachineChange> changesSinceLastGood(const History& history, const Record& now)
{
    const Record* baseline = baselineFor(history, now);
    QList<MachineChange> changes =
        baseline ? changesOfComputer(baseline->machine, now.machine) : QList<MachineChange>();
    for (const EnvironmentRecord& environment : now.environments) {
        if (const Record* good = history.lastGood(environment.path))
            changes += changesOfPackages(*good->environment(environment.path), environment);
    }
    return changes;
}

} // namespace gearcheck
