#pragma once

#include "core/environments/Discovery.h"
#include "core/machine/Machine.h"

namespace gearcheck {

// The environments of this computer, each read within a time limit, and read again only when it has changed.
class EnvironmentScanner {
public:
    EnvironmentScanner(SearchPaths paths, ProbeTimeouts timeouts) : m_paths(std::move(paths)), m_timeouts(timeouts) {}

    // Throws a Failure if the folder holds no environment, or more than one.
    Environment readOne(const QString& folder, const QStringList& extensionFiles, const Task& task) const;

    // Brings the list up to date and says whether it changed. `onProgress` is called after each environment read.
    bool refresh(const Task& task, const std::function<void()>& onProgress = {});
    QList<Environment> environments() const; // environments with a framework come first
    QStringList unread() const;              // folders, with the error where there was one

private:
    struct Entry {
        std::optional<Environment> environment;
        QString stamp;
        QString error; // why reading it failed
    };

    Entry read(const EnvironmentLocation& place, const QStringList& extensionFiles, const Task& task) const;
    Entry readOrNoteError(const EnvironmentLocation& place, const Task& task) const;
    bool update(const EnvironmentLocation& place, const QList<platform::RunningProgram>& programs, const Task& task);

    SearchPaths m_paths;
    ProbeTimeouts m_timeouts;
    QStringList m_order;
    QHash<QString, Entry> m_entries;
    QStringList m_unread;
};

} // namespace gearcheck
