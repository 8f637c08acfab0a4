#include "core/environments/EnvironmentScanner.h"

#include "core/environments/Activity.h"
#include "core/environments/EnvironmentReader.h"
#include "core/environments/Examination.h"
#include "core/platform/Files.h"
#include "core/platform/Workers.h"
#include "core/util/Lists.h"

#include <QFileInfo>

namespace gearcheck {
namespace {

Environment unreadableAt(const EnvironmentLocation& place)
{
    return {.path = place.path, .name = QFileInfo(place.path).fileName(), .readable = false};
}

} // namespace

EnvironmentScanner::Entry EnvironmentScanner::read(const EnvironmentLocation& place, const QStringList& extensionFiles,
                                                   const Task& task) const
{
    const auto entry = withinTime(place.key(), m_timeouts.item, task, [place, extensionFiles, paths = m_paths] {
        Entry made{readEnvironmentAt(place)};
        if (made.environment) {
            made.stamp = stampOf(*made.environment);
            examineEnvironment(*made.environment, paths, extensionFiles);
        }
        return made;
    });
    return entry.value_or(Entry{unreadableAt(place)});
}

// One bad environment must not hide the others.
EnvironmentScanner::Entry EnvironmentScanner::readOrNoteError(const EnvironmentLocation& place, const Task& task) const
{
    const auto outcome = attempt([&] { return read(place, {}, task); });
    if (const Failure* failure = outcome.failure())
        return {unreadableAt(place), {}, failure->details.isEmpty() ? failure->message : failure->details};
    if (const auto* entry = outcome.value())
        return *entry;
    throw Cancelled();
}

Environment EnvironmentScanner::readOne(const QString& folder, const QStringList& extensionFiles,
                                        const Task& task) const
{
    const QString path = absolutePath(folder);
    const auto found = withinTime(path, m_timeouts.item, task, [path] { return environmentsAt(path); });
    if (found && found->size() != 1)
        requireEnvironment(path);
    const Entry entry = read({found ? found->value(0) : path}, extensionFiles, task);
    Environment environment = entry.environment ? *entry.environment : requireEnvironment(path);
    environment.changing = isBeingChanged(environment, runningInstallers());
    return environment;
}

bool EnvironmentScanner::update(const EnvironmentLocation& place, const QList<platform::RunningProgram>& programs,
                                const Task& task)
{
    const bool known = m_entries.contains(place.key());
    Entry& entry = m_entries[place.key()];
    if (!known || !entry.environment || entry.stamp.isEmpty()) {
        // Retry: a conda environment has no Python until it is nearly complete, and a network share may come back.
        const bool was = entry.environment.has_value() && entry.environment->readable;
        entry = readOrNoteError(place, task);
        if (entry.environment)
            entry.environment->changing = isBeingChanged(*entry.environment, programs);
        return !known || was != (entry.environment.has_value() && entry.environment->readable);
    }
    Environment& environment = *entry.environment;
    const QString stamp = withinTime(place.key(), m_timeouts.folder, task, [environment] {
                              return stampOf(environment);
                          }).value_or(QString());
    // Not every installer can be recognised, so the files must also have stopped changing.
    const bool changing = std::exchange(entry.stamp, stamp) != stamp || isBeingChanged(environment, programs);
    if (changing)
        return !std::exchange(environment.changing, true);
    if (!environment.changing)
        return false;
    entry = readOrNoteError(place, task);
    return true;
}

bool EnvironmentScanner::refresh(const Task& task, const std::function<void()>& onProgress)
{
    const Discovery discovery = discoverEnvironments(m_timeouts, task);
    const QStringList order = transformed(discovery.places, &EnvironmentLocation::key);
    bool changed = order != m_order || discovery.unread != m_unread;
    m_order = order;
    m_unread = discovery.unread;
    const QSet<QString> present(order.begin(), order.end());
    m_entries.removeIf([&](decltype(m_entries)::iterator entry) { return !present.contains(entry.key()); });
    const QList<platform::RunningProgram> programs = runningInstallers();
    for (const EnvironmentLocation& place : discovery.places) {
        if (!update(place, programs, task))
            continue;
        changed = true;
        if (onProgress)
            onProgress();
    }
    return changed;
}

QStringList EnvironmentScanner::unread() const
{
    QStringList folders = m_unread;
    for (const QString& key : m_order) {
        if (const QString error = m_entries.value(key).error; !error.isEmpty())
            folders << key + ": " + error;
    }
    return folders;
}

QList<Environment> EnvironmentScanner::environments() const
{
    QList<Environment> found;
    for (const QString& key : m_order) {
        if (const auto environment = m_entries.value(key).environment)
            found << *environment;
    }
    std::ranges::stable_partition(found, [](const Environment& one) { return !one.frameworks.isEmpty(); });
    return found;
}

} // namespace gearcheck
