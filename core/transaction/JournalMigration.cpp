#include "core/transaction/JournalMigration.h"

#include "core/packages/DistInfo.h"

#include <QFileInfo>
#include <QHash>
#include <QSet>

namespace gearcheck {

// A file that was seen through a link, or in another letter case, was saved only under its first name.
FileJournal migrated(const Journal& journal, FileJournal files)
{
    QHash<QString, qsizetype> savedAt;
    for (qsizetype at = 0; at < files.entries.size(); ++at) {
        FileJournal::Entry& entry = files.entries[at];
        if (!entry.saved)
            continue;
        const QString name = entry.path.toLower();
        QString first = name;
        while (!first.isEmpty() && !savedAt.contains(first))
            first = first.section('/', 0, -2);
        if (first.isEmpty() || !stampOf(savedCopyOf(journal, at)).isEmpty()) {
            savedAt.insert(name, at);
            continue;
        }
        entry.saved = false;
        if (first == name)
            files.entries[savedAt[first]].stamps += entry.stamps;
    }
    return files;
}

bool isKnownByItsFiles(const Journal& journal, const FileJournal& files)
{
    QSet<QString> touched;
    for (const FileJournal::Entry& entry : files.entries) {
        if (entry.stamps.contains(stampOf(journal.environment + '/' + entry.path)))
            return true;
        touched << distinfo::holding(entry.path);
    }
    // If interrupted before its first new file was added or after the last was removed, all other packages must exist.
    const QStringList now = distinfo::listInstalled(journal.environment);
    return journal.state != Journal::State::Installed && !journal.madeEnvironment &&
           QFileInfo::exists(journal.environment) &&
           std::ranges::all_of(files.recordsBefore,
                               [&](const QString& record) { return touched.contains(record) || now.contains(record); });
}

} // namespace gearcheck
