#include "core/transaction/JournalView.h"

#include "core/platform/Files.h"
#include "core/transaction/LinkResolver.h"
#include "core/transaction/Ownership.h"
#include "core/util/Lists.h"

namespace gearcheck {

JournalView::JournalView(const Journal& journal, const FileJournal& files) : m_journal(journal), m_files(files)
{
    for (const FileJournal::Entry& entry : files.entries)
        m_ownPaths << entry.path;
}

// The first path component that is a file or a link, except a link that stays inside and is not in the journal.
QString JournalView::obstacleIn(const QString& folder)
{
    if (folder.isEmpty() || m_obstacles.contains(folder))
        return m_obstacles.value(folder);
    QString obstacle = obstacleIn(folder.section('/', 0, -2));
    if (const QString path = m_journal.environment + '/' + folder; obstacle.isEmpty() && !stampOf(path).isEmpty()) {
        if (m_ownPaths.contains(folder) || !QFileInfo(path).isDir() ||
            LinkResolver(m_journal.environment).leadsOut(folder + "/."))
            obstacle = folder;
    }
    m_obstacles.insert(folder, obstacle);
    return obstacle;
}

QString JournalView::stampAt(const QString& path)
{
    return obstacleIn(path.section('/', 0, -2)).isEmpty() ? stampOf(m_journal.environment + '/' + path) : QString();
}

bool JournalView::hasSavedCopy(qsizetype entry) const
{
    return m_files.entries[entry].saved && !stampOf(savedCopyOf(m_journal, entry)).isEmpty();
}

bool JournalView::holdsOwnFile(qsizetype entry)
{
    constexpr qint64 longestMaking = 1800;
    const FileJournal::Entry& one = m_files.entries[entry];
    const QString stamp = stampAt(one.path);
    if (stamp.isEmpty())
        return false;
    if (m_files.claimed.isEmpty())
        return one.isOwnStamp(stamp) || isByteCode(one.path);
    // A file written long after the tool started did not come from the tool.
    const QFileInfo file(m_journal.environment + '/' + one.path);
    return isLink(file) || file.lastModified().toSecsSinceEpoch() <= m_files.claimedAt + longestMaking;
}

QStringList JournalView::missingCopies()
{
    QStringList missing;
    for (qsizetype at = 0; at < m_files.entries.size(); ++at) {
        const FileJournal::Entry& entry = m_files.entries[at];
        if (!entry.saved)
            continue;
        if (const QString copy = stampOf(savedCopyOf(m_journal, at)); !copy.isEmpty()) {
            if (!entry.savedStamp.isEmpty() && copy != entry.savedStamp)
                missing << entry.path;
            continue;
        }
        // An interrupted change may not have moved the file out yet, or may already have restored it.
        const QString here = m_journal.state == Journal::State::Installed ? QString() : stampAt(entry.path);
        if (here.isEmpty() || (here != entry.savedStamp && entry.stamps.contains(here)))
            missing << entry.path;
    }
    return missing;
}

QStringList JournalView::obstacles()
{
    QSet<QString> found;
    for (const FileJournal::Entry& entry : m_files.entries)
        found << obstacleIn(entry.path.section('/', 0, -2));
    found.remove(QString());
    return (found - m_ownPaths).values();
}

QStringList JournalView::foreignFilesIn(const QString& folder) const
{
    QStringList files;
    if (const QFileInfo place(m_journal.environment + '/' + folder); isRealFolder(place))
        walkFiles(place.filePath(), [&](const QFileInfo& file) {
            if (const QString path = file.filePath().mid(m_journal.environment.size() + 1); !m_ownPaths.contains(path))
                files << path;
        });
    return files;
}

void JournalView::addLaterPackages(LaterChanges& later) const
{
    QSet<QString> knownRecords(m_files.recordsBefore.begin(), m_files.recordsBefore.end());
    QSet<QString> touchedPackages;
    for (const FileJournal::Entry& entry : m_files.entries) {
        if (const QString record = distinfo::holding(entry.path); !record.isEmpty()) {
            knownRecords << record;
            touchedPackages << distinfo::packageOf(record);
        }
    }
    QStringList lostRecords;
    for (const QString& record :
         m_files.entries.isEmpty() ? QStringList() : distinfo::listInstalled(m_journal.environment)) {
        if (knownRecords.contains(record))
            continue;
        const bool lost = m_journal.madeEnvironment || touchedPackages.contains(distinfo::packageOf(record));
        (lost ? later.lostPackages : later.keptPackages)
            << distinfo::packageOf(record) + ' ' + distinfo::versionOf(record);
        if (lost)
            lostRecords << record;
    }
    later.lostPackages.removeDuplicates();
    later.keptPackages.removeDuplicates();
    if (lostRecords.isEmpty())
        return;
    const Ownership owners(m_journal.environment);
    LinkResolver links(m_journal.environment);
    later.discard =
        filtered(owners.filesOnlyOf(lostRecords), [&](const QString& file) { return !links.leadsOut(file); });
    later.lostFiles = owners.edited(later.discard);
}

LaterChanges JournalView::laterChanges()
{
    LaterChanges later;
    addLaterPackages(later);
    const QSet<QString> discarded(later.discard.begin(), later.discard.end());
    QStringList inTheWay;
    for (const QString& name : m_files.claimed)
        inTheWay += foreignFilesIn(name);
    for (qsizetype at = 0; at < m_files.entries.size(); ++at) {
        const FileJournal::Entry& entry = m_files.entries[at];
        if (entry.saved && !hasSavedCopy(at))
            continue;
        if (!stampAt(entry.path).isEmpty() && !holdsOwnFile(at))
            inTheWay << entry.path;
        else if (entry.saved && obstacleIn(entry.path).isEmpty())
            inTheWay += foreignFilesIn(entry.path); // a folder is where a file must be restored
    }
    later.discard += filtered(inTheWay, isByteCode);
    later.lostFiles +=
        filtered(inTheWay, [&](const QString& path) { return !isByteCode(path) && !discarded.contains(path); });
    later.lostFiles.removeDuplicates();
    return later;
}

} // namespace gearcheck
