#include "core/transaction/Transaction.h"

#include "core/packages/DistInfo.h"
#include "core/platform/Files.h"
#include "core/transaction/Identity.h"
#include "core/transaction/InUse.h"
#include "core/transaction/Rollback.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

namespace gearcheck {
namespace {

// Windows paths are case-insensitive.
QString keyOfPath(const QString& path)
{
    return platform::hostOs() == Os::Windows ? path.toLower() : path;
}

} // namespace

Transaction::Transaction(const JournalStore& journals, Journal journal, const Task& task)
    : m_journals(journals), m_task(task), m_journal(std::move(journal))
{}

void Transaction::run(const QString& environment, const Journal& change, const Task& task,
                      const std::function<void(Transaction&)>& work)
{
    const JournalStore journals(environment);
    giveUpWhatCannotBeRecovered(journals);
    recover(journals);
    Transaction transaction(journals, journals.begin(change), task);
    Journal& journal = transaction.m_journal;
    try {
        makeStore(journal);
        makeFolder(transaction.workFolder());
        work(transaction);
        task.throwIfStopped();
        if (!transaction.m_files.entries.isEmpty()) {
            platform::flushFiles(environment, {});
            journals.move(journal, Journal::State::Installed);
        }
    } catch (...) {
        task.report({Step::Install, Text::tr("Putting everything back")});
        if (journal.state == Journal::State::Installed)
            journals.move(journal, Journal::State::Undoing);
        rollBack(journals, journal);
        throw;
    }
    if (journal.state == Journal::State::Installing) {
        journals.forget(journal); // an empty change is nothing to undo
    } else if (journal.removesEnvironment) {
        finishRemoval(journals, journal);
    } else {
        removeTree(transaction.workFolder());
        removeEmptyFolder(journal.store + "/saved");
        removeEmptyFolder(journal.store);
        removeEmptyStoreParent(journal);
    }
}

QString Transaction::newStage()
{
    return workFolder() + '/' + QString::number(++m_stages);
}

qsizetype Transaction::entryFor(const QString& path, bool maySave)
{
    const qsizetype at = m_entryOfPath.value(keyOfPath(path), m_files.entries.size());
    if (at == m_files.entries.size()) {
        m_entryOfPath.insert(keyOfPath(path), at);
        const QString stamp = maySave ? stampOf(inEnvironment(path)) : QString();
        m_files.entries << FileJournal::Entry{path, !stamp.isEmpty(), {}, stamp};
    }
    return at;
}

// The identity comes first, so that every list of files belongs to an environment that can be recognised.
void Transaction::writeJournal()
{
    if (identityOf(m_journal.environment) != m_journal.identity)
        giveIdentity(m_journal.environment, m_journal.identity, workFolder());
    m_journals.write(m_journal, m_files);
}

void Transaction::moveOutEntriesFrom(qsizetype firstEntry)
{
    const auto leaving = filtered(m_files.entries.mid(firstEntry), &FileJournal::Entry::saved);
    requireNotHeld(m_journal.environment, transformed(leaving, &FileJournal::Entry::path));
    makeFolder(m_journal.store + "/saved");
    writeJournal();
    for (qsizetype at = firstEntry; at < m_files.entries.size(); ++at) {
        m_task.throwIfStopped();
        if (m_files.entries[at].saved)
            moveFile(inEnvironment(m_files.entries[at].path), savedCopyOf(m_journal, at));
    }
}

// Moves what is staged below a link to where that leads, as from lib64 to lib, so that the journal has real paths.
void Transaction::followLinks(const QString& stage, const QString& folder, LinkResolver& links) const
{
    for (const QFileInfo& entry : filtered(entriesOf(stage + '/' + folder), isRealFolder)) {
        QString path = folder + entry.fileName();
        const QFileInfo there(inEnvironment(path));
        if (!there.isDir())
            continue;
        if (isLink(there)) {
            path = links.folder(path);
            makeFolder(stage + '/' + path);
            moveIn(entry.filePath(), stage + '/' + path);
            removeTree(entry.filePath());
        }
        followLinks(stage, path.isEmpty() ? path : path + '/', links);
    }
}

// Journals the staged paths. Whatever is already at such a path is saved.
void Transaction::noteIncoming(const QString& stage, const QString& folder)
{
    for (const QFileInfo& entry : entriesOf(stage + '/' + folder)) {
        const QString path = folder + entry.fileName();
        const QFileInfo there(inEnvironment(path));
        if (isRealFolder(entry)) {
            if (!stampOf(there.filePath()).isEmpty())
                entryFor(path, true);
            if (!isRealFolder(there))
                m_files.madeFolders << path;
            noteIncoming(stage, path + '/');
            continue;
        }
        if (isRealFolder(there))
            walkFiles(there.filePath(), [&](const QFileInfo& file) {
                entryFor(file.filePath().mid(m_journal.environment.size() + 1), true);
            });
        const qsizetype at = entryFor(path, true);
        m_files.entries[at].stamps << stampOf(entry.filePath());
    }
}

// Notes what lies under the claimed names of `root`, and returns those files.
QStringList Transaction::noteMade(const QString& root, bool withStamps)
{
    QStringList files;
    QFileInfoList waiting =
        filtered(entriesOf(root), [&](const QFileInfo& entry) { return m_files.claimed.contains(entry.fileName()); });
    while (!waiting.isEmpty()) {
        const QFileInfo entry = waiting.takeLast();
        const QString path = entry.filePath().mid(root.size() + 1);
        if (isRealFolder(entry)) {
            m_files.madeFolders << path;
            waiting += entriesOf(entry.filePath());
            continue;
        }
        const qsizetype at = entryFor(path, false);
        if (withStamps)
            m_files.entries[at].stamps << stampOf(entry.filePath());
        files << entry.filePath();
    }
    m_files.madeFolders.removeDuplicates();
    return files;
}

// A folder that the environment lacks is moved whole. Windows refuses that while a virus scanner has any file in it
// open, and then its files go one by one.
void Transaction::moveIn(const QString& from, const QString& to) const
{
    for (const QFileInfo& entry : entriesOf(from)) {
        m_task.throwIfStopped();
        const QString target = to + '/' + entry.fileName();
        const bool ontoFolder = isRealFolder(QFileInfo(target));
        if (isRealFolder(entry) && ontoFolder) {
            moveIn(entry.filePath(), target);
            continue;
        }
        if (ontoFolder)
            removeEmptyTree(target);
        else if (isRealFolder(entry) && !stampOf(target).isEmpty())
            removeFile(target); // a file that this same change added
        if (!isRealFolder(entry)) {
            moveNewFile(entry.filePath(), target, m_task);
        } else if (const platform::FileError error = platform::renameOver(entry.filePath(), target); error.transient) {
            makeFolder(target);
            moveIn(entry.filePath(), target);
        } else if (error) {
            throw writeFailure(entry.filePath(), error.text);
        }
    }
}

// The old files go first, since a link among them changes where the new ones belong.
void Transaction::adopt(const QString& stage, const QStringList& outgoing)
{
    QStringList staged;
    walkFiles(stage, [&](const QFileInfo& file) { staged << file.filePath(); });
    if (m_files.entries.isEmpty())
        m_files.recordsBefore = distinfo::listInstalled(m_journal.environment);
    if (!staged.isEmpty())
        platform::flushFiles(m_journal.store, staged);

    LinkResolver before(m_journal.environment);
    const QStringList leaving = transformed(outgoing, [&](const QString& path) { return before.file(path); });
    if (const qsizetype known = m_files.entries.size(); !leaving.isEmpty()) {
        for (const QString& path : leaving)
            entryFor(path, true);
        moveOutEntriesFrom(known);
        for (const QString& path : leaving)
            removeFile(inEnvironment(path)); // files that this same change added
        pruneFoldersOf(m_journal.environment, leaving);
    }
    if (const qsizetype known = m_files.entries.size(); !staged.isEmpty()) {
        LinkResolver after(m_journal.environment);
        followLinks(stage, {}, after);
        noteIncoming(stage, {});
        moveOutEntriesFrom(known);
        moveIn(stage, m_journal.environment);
    }
}

void Transaction::makeInPlace(const QString& rehearsal, const std::function<void()>& make)
{
    m_files.claimed = transformed(entriesOf(rehearsal), [](const QFileInfo& entry) { return entry.fileName(); });
    m_files.claimedAt = QDateTime::currentSecsSinceEpoch();
    noteMade(rehearsal, false);
    writeJournal();
    const auto takeStock = [&] {
        platform::flushFiles(m_journal.environment, noteMade(m_journal.environment, true));
        m_files.claimed.clear();
        writeJournal();
    };
    try {
        make();
    } catch (...) {
        takeStock();
        throw;
    }
    takeStock();
}

} // namespace gearcheck
