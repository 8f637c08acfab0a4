#include "core/workflow/Survey.h"

#include "core/base/Lists.h"
#include "core/machine/Activity.h"
#include "core/machine/Environments.h"
#include "core/machine/Examination.h"
#include "core/system/Files.h"
#include "core/system/Workers.h"

#include <QFileInfo>

namespace gearcheck {
namespace {

Environment unreadableAt(const Place& place)
{
    return {.path = place.path, .name = QFileInfo(place.path).fileName(), .readable = false};
}

} // namespace

Survey::Entry Survey::read(const Place& place, const QStringList& extensionFiles, const Task& task) const
{
    const auto entry = withinTime(place.key(), m_patience.item, task, [place, extensionFiles, paths = m_paths] {
        Entry made{readPlace(place)};
        if (made.environment) {
            made.stamp = stampOf(*made.environment);
            examineEnvironment(*made.environment, paths, extensionFiles);
        }
        return made;
    });
    return entry.value_or(Entry{unreadableAt(place)});
}

// One bad environment must not hide the others.
Survey::Entry Survey::readOrNoteError(const Place& place, const Task& task) const
{
    const auto outcome = attempt([&] { return read(place, {}, task); });
    if (const auto* failure = std::get_if<Failure>(&outcome))
        return {unreadableAt(place), {}, failure->details.isEmpty() ? failure->message : failure->details};
    if (const auto* entry = std::get_if<Entry>(&outcome))
        return *entry;
    throw Cancelled();
}

Environment Survey::readOne(const QString& folder, const QStringList& extensionFiles, const Task& task) const
{
    const QString path = absolutePath(folder);
    const auto found = withinTime(path, m_patience.item, task, [path] { return environmentsAt(path); });
    if (found && found->size() != 1)
        requireEnvironment(path);
    const Entry entry = read({found ? found->value(0) : path}, extensionFiles, task);
    Environment environment = entry.environment ? *entry.environment : requireEnvironment(path);
    environment.changing = isBeingChanged(environment, runningInstallers());
    return environment;
}

bool Survey::update(const Place& place, const QList<platform::RunningProgram>& programs, const Task& task)
{
    const bool known = m_entries.contains(place.key());
    Entry& entry = m_entries[place.key()];
    if (!known || !entry.environment || entry.stamp.isEmpty()) {
        // A conda environment has no Python until it is nearly made, and a silent share may wake.
        const bool was = entry.environment.has_value() && entry.environment->readable;
        entry = readOrNoteError(place, task);
        if (entry.environment)
            entry.environment->changing = isBeingChanged(*entry.environment, programs);
        return !known || was != (entry.environment.has_value() && entry.environment->readable);
    }
    Environment& environment = *entry.environment;
    const QString stamp = withinTime(place.key(), m_patience.folder, task, [environment] {
                              return stampOf(environment);
                          }).value_or(QString());
    // Not every installer can be recognised, so files must also have come to rest.
    const bool changing = std::exchange(entry.stamp, stamp) != stamp || isBeingChanged(environment, programs);
    if (changing)
        return !std::exchange(environment.changing, true);
    if (!environment.changing)
        return false;
    entry = readOrNoteError(place, task);
    return true;
}

bool Survey::refresh(const Task& task, const std::function<void()>& onProgress)
{
    const Discovery discovery = discoverEnvironments(m_patience, task);
    const QStringList order = mapped(discovery.places, &Place::key);
    bool changed = order != m_order || discovery.unread != m_unread;
    m_order = order;
    m_unread = discovery.unread;
    const QSet<QString> present(order.begin(), order.end());
    m_entries.removeIf([&](decltype(m_entries)::iterator entry) { return !present.contains(entry.key()); });
    const QList<platform::RunningProgram> programs = runningInstallers();
    for (const Place& place : discovery.places) {
        if (!update(place, programs, task))
            continue;
        changed = true;
        if (onProgress)
            onProgress();
    }
    return changed;
}

QStringList Survey::unread() const
{
    QStringList folders = m_unread;
    for (const QString& key : m_order) {
        if (const QString error = m_entries.value(key).error; !error.isEmpty())
            folders << key + ": " + error;
    }
    return folders;
}

QList<Environment> Survey::environments() const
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
