#include "core/transaction/Rollback.h"

#include "core/platform/Files.h"
#include "core/transaction/InUse.h"
#include "core/transaction/LinkResolver.h"
#include "core/transaction/Ownership.h"
#include "core/util/Lists.h"
#include "core/util/Task.h"
#include "core/util/Text.h"

#include <QSet>

namespace gearcheck {
namespace {

constexpr std::array cutOffStates{Journal::State::Installing, Journal::State::Undoing};

// An otherwise empty folder would still be imported, as a namespace package.
void removeEmptyFolders(const QString& environment, QStringList folders)
{
    std::ranges::sort(folders, std::greater(), &QString::size);
    LinkResolver links(environment);
    for (const QString& name : folders) {
        const QString folder = environment + '/' + name;
        if (links.leadsOut(name) || links.file(name) != name || !isRealFolder(QFileInfo(folder)))
            continue;
        const QFileInfoList left = entriesOf(folder);
        if (left.size() == 1 && left.first().fileName() == "__pycache__" && isRealFolder(left.first())) {
            for (const QString& byteCode : filesIn(left.first().filePath(), {"*.pyc", "*.pyc.[0-9]*"}))
                QFile::remove(byteCode);
            removeEmptyFolder(left.first().filePath());
        }
        if (left.size() <= 1)
            removeEmptyFolder(folder);
    }
}

void putFilesBack(const Journal& journal, const FileJournal& files)
{
    const QString root = journal.environment + '/';
    JournalView view(journal, files);
    for (qsizetype at = 0; at < files.entries.size(); ++at) {
        if (!files.entries[at].saved && view.holdsOwnFile(at))
            removeFile(root + files.entries[at].path);
    }
    removeEmptyFolders(journal.environment, files.madeFolders);
    for (qsizetype at = 0; at < files.entries.size(); ++at) {
        if (const QString file = root + files.entries[at].path; view.hasSavedCopy(at)) {
            removeEmptyTree(file);
            if (!stampOf(file).isEmpty()) // Windows renames nothing onto a DLL that is loaded through another link
                removeFile(file);
            makeFolder(QFileInfo(file).path());
            moveFile(savedCopyOf(journal, at), file);
        }
    }
    platform::flushFiles(journal.environment, {});
}

QSet<QString> foldersOf(const QStringList& files, bool aboveSitePackages)
{
    QSet<QString> folders;
    for (QString path : files) {
        while (!(path = path.section('/', 0, -2)).isEmpty() && (aboveSitePackages || !path.endsWith("site-packages")) &&
               !folders.contains(path))
            folders << path;
    }
    return folders;
}

QStringList whatIsMissing(const Journal& journal, const FileJournal& files)
{
    const bool touchedAnything =
        journal.state == Journal::State::Installed || !isAbsentOrEmpty(journal.store + "/saved");
    if (!hasFileJournal(journal) && touchedAnything)
        return {shownPath(journal.folder) + ": files-*.json"};
    return JournalView(journal, files).missingCopies();
}

QString firstLines(const QStringList& lines)
{
    return lines.mid(0, 20).join('\n');
}

} // namespace

void pruneFoldersOf(const QString& environment, const QStringList& files)
{
    removeEmptyFolders(environment, foldersOf(files, false).values());
}

void requireRestorable(const Journal& journal, const FileJournal& files)
{
    const QString cannot =
        Text::tr("Gearcheck cannot put %1 back, so it has left it as it is.").arg(shownPath(journal.environment));
    if (const QStringList obstacles = JournalView(journal, files).obstacles(); !obstacles.isEmpty())
        throw Failure(Cause::NotWritable, cannot,
                      Text::tr("Links or files now stand where it had folders. Put those folders back first."),
                      firstLines(obstacles));
    if (const QStringList missing = whatIsMissing(journal, files); !missing.isEmpty())
        throw Failure(Cause::BrokenBuild, cannot,
                      Text::tr("Files that it saved in %1 are gone or changed. Restore that folder, or install "
                               "the versions that you want.")
                          .arg(shownPath(journal.store)),
                      firstLines(missing));
    if (QFileInfo::exists(journal.store) &&
        platform::volumeOf(journal.store) != platform::volumeOf(journal.environment))
        throw Failure(Cause::NotWritable, cannot,
                      Text::tr("It has moved away from the disk that holds %1. Move it back first.")
                          .arg(shownPath(journal.store)));
}

void rollBack(const JournalStore& journals, const Journal& journal)
{
    removeTree(journal.store + "/work"); // first, since the disk may be full
    // The user may have deleted or replaced the environment even while the change ran.
    if (!isInPlace(journal)) {
        abandon(journals, journal);
        return;
    }
    FileJournal files = fileJournalOf(journal);
    try {
        if (journal.state == Journal::State::Undoing && !files.discard.isEmpty()) {
            for (const QString& path : files.discard)
                removeFile(journal.environment + '/' + path);
            pruneFoldersOf(journal.environment, std::exchange(files.discard, {}));
            journals.write(journal, files); // a second run must not remove what is put back under those names
        }
        putFilesBack(journal, files);
    } catch (const Failure& failure) {
        throw Failure(failure.cause,
                      Text::tr("Gearcheck could not yet put everything back in %1").arg(shownPath(journal.environment)),
                      Text::tr("The environment may not work until then. Its old files are kept in %1. Clear what the "
                               "details name, and start Gearcheck again.")
                          .arg(shownPath(journal.store)),
                      failure.message + '\n' + failure.details);
    }
    journals.forget(journal);
}

void finishRemoval(const JournalStore& journals, const Journal& journal)
{
    const QStringList files = transformed(fileJournalOf(journal).entries, &FileJournal::Entry::path);
    if (isInPlace(journal))
        removeEmptyFolders(journal.environment, foldersOf(files, true).values());
    for (const Journal& earlier : JournalStore::changesOf(journal.environment)) {
        if (earlier.identity.isEmpty() && isInPlace(journal))
            journals.forgetOldest(earlier);
    }
    journals.forgetWithEarlier(journal);
    removeEmptyFolder(realPath(journal.environment));
}

void abandon(const JournalStore& journals, const Journal& journal)
{
    // The environment may only have been moved. It is then rolled back when it is next changed or undone.
    removeTree(journal.store + "/work");
    if (!hasFileJournal(journal) || journal.identity.isEmpty() || hasBeenMissingTooLong(journal))
        journals.forget(journal);
}

void giveUpWhatCannotBeRecovered(const JournalStore& journals)
{
    for (const Journal::State state : cutOffStates) {
        if (const auto journal = journals.read(state);
            journal && !whatIsMissing(*journal, fileJournalOf(*journal)).isEmpty())
            journals.forget(*journal);
    }
}

bool recover(const JournalStore& journals)
{
    bool changed = false;
    for (const Journal::State state : cutOffStates) {
        const std::optional<Journal> journal = journals.read(state);
        if (!journal)
            continue;
        const FileJournal files = fileJournalOf(*journal);
        requireRestorable(*journal, files);
        // Losses that the user accepted when the undo began are not asked about again.
        const QSet<QString> givenUp(files.discard.begin(), files.discard.end());
        const LaterChanges later = JournalView(*journal, files).laterChanges();
        const QStringList lost = filtered(later.lostFiles + later.discard, [&](const QString& path) {
            return !givenUp.contains(path) && !isByteCode(path);
        });
        if (!lost.isEmpty()) {
            throw Failure(Cause::EnvBusy,
                          Text::tr("A change of %1 was cut off, and something else has changed it since.")
                              .arg(shownPath(journal->environment)),
                          Text::tr("Undo that change; Gearcheck first says what would be lost."),
                          firstLines(later.lostPackages + later.lostFiles));
        }
        if (!files.entries.isEmpty())
            requireUnused(journal->environment, transformed(files.entries, &FileJournal::Entry::path));
        for (const QString& byteCode : filtered(later.discard, isByteCode))
            removeFile(journal->environment + '/' + byteCode);
        changed |= !files.entries.isEmpty();
        rollBack(journals, *journal);
    }
    return changed;
}

} // namespace gearcheck
