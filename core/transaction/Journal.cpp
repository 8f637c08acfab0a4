#include "core/transaction/Journal.h"

#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/ScratchFolder.h"
#include "core/platform/StoredFile.h"
#include "core/transaction/Identity.h"
#include "core/transaction/JournalMigration.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Task.h"
#include "core/util/Text.h"

#include <QDir>
#include <QRandomGenerator>

#include <filesystem>

namespace gearcheck {

using JournalEntry = FileJournal::Entry;

GEARCHECK_DEFINE_JSON(Journal, environment, store, summary, time, madeEnvironment, existingAncestor, identity,
                      gaveIdentity, removesEnvironment)
GEARCHECK_DEFINE_JSON(JournalEntry, path, saved, stamps, savedStamp)
GEARCHECK_DEFINE_JSON(FileJournal, entries, madeFolders, claimed, claimedAt, recordsBefore, discard)

namespace {

constexpr int journalFormat = 1;
constexpr std::array allStates{Journal::State::Installing, Journal::State::Installed, Journal::State::Undoing};

QString folderForIdentity(const QString& identity)
{
    return locations::changes() + "/id-" + identity;
}

// Gearcheck 0.1 knew an environment by its path alone.
QString folderForPath(const QString& environment)
{
    platform::Sha256 hash;
    hash.add((platform::hostOs() == Os::Windows ? realPath(environment).toLower() : realPath(environment)).toUtf8());
    return locations::changes() + '/' + hash.hex().left(10);
}

// The state is the file's name, so that one rename changes it.
QString fileFor(const Journal& journal)
{
    const QStringList names{"/installing", "/installed", "/undoing"};
    return journal.folder + names[static_cast<int>(journal.state)] +
           (journal.number > 0 ? QString("-%1.json").arg(journal.number) : QString(".json"));
}

QList<int> installedNumbersIn(const QString& folder)
{
    QList<int> numbers = transformed(filesIn(folder, {"installed.json", "installed-*.json"}), [](const QString& file) {
        return QFileInfo(file).baseName().section('-', 1).toInt();
    });
    std::ranges::sort(numbers);
    return numbers;
}

QString fileListFor(const Journal& journal)
{
    return journal.folder + "/files-" + QFileInfo(journal.store).fileName() + ".json";
}

std::optional<Journal> readJournal(const QString& folder, Journal::State state, int number)
{
    Journal journal{.folder = folder, .state = state, .number = number};
    const QString file = fileFor(journal);
    if (!QFileInfo::exists(file))
        return std::nullopt;
    readStoredFile(file, journalFormat, [&](const Json& content) {
        content.get_to(journal);
        // The store is eventually deleted, so verify that the path really is a store.
        const QString holder = QFileInfo(journal.store).dir().dirName();
        if (!QDir::isAbsolutePath(journal.environment) || !QDir::isAbsolutePath(journal.store) ||
            (holder != storesFolderName && holder != QFileInfo(folder).fileName()))
            throw std::invalid_argument("it names no environment or no store");
    });
    return journal;
}

std::optional<Journal> readJournal(const QString& folder, Journal::State state)
{
    const QList<int> numbers = state == Journal::State::Installed ? installedNumbersIn(folder) : QList<int>();
    return readJournal(folder, state, numbers.isEmpty() ? 0 : numbers.last());
}

QList<Journal> installedIn(const QString& folder)
{
    QList<Journal> journals;
    for (const int number : installedNumbersIn(folder)) {
        if (const auto journal = readJournal(folder, Journal::State::Installed, number))
            journals << *journal;
    }
    return journals;
}

// Also empty for a copy of an environment that is still in place, since the journals belong to the original.
QString ownIdentityOf(const QString& environment)
{
    const QString identity = identityOf(environment);
    const bool isCopy = !identity.isEmpty() && std::ranges::any_of(allStates, [&](Journal::State state) {
        const auto journal = readJournal(folderForIdentity(identity), state);
        return journal && isInPlace(*journal) && realPath(journal->environment) != realPath(environment) &&
               !isSameFile(journal->environment, environment);
    });
    return isCopy ? QString() : identity;
}

// A store that lay beside or inside the environment may have moved with it.
Journal movedTo(Journal journal, const QString& environment)
{
    if (journal.environment == environment)
        return journal;
    journal.environment = environment;
    journal.existingAncestor = QFileInfo(environment).path();
    for (const QString& holder : {journal.existingAncestor, environment}) {
        const QString store = holder + '/' + storesFolderName + '/' + QFileInfo(journal.store).fileName();
        if (!QFileInfo::exists(journal.store) && QFileInfo::exists(store))
            journal.store = store;
    }
    return journal;
}

void dropStore(const Journal& journal)
{
    removeTree(journal.store);
    QFile::remove(fileListFor(journal));
    removeEmptyStoreParent(journal);
}

// A crash just after an old journal was deleted leaves its store behind.
void dropOrphansBeside(const Journal& journal)
{
    const QStringList inUse = transformed(installedIn(journal.folder), fileListFor);
    for (const QString& list : filesIn(journal.folder, {"files-?*.json"})) {
        const QString id = QFileInfo(list).baseName().section('-', 1);
        if (!id.isEmpty() && !inUse.contains(list))
            dropStore({.store = QFileInfo(journal.store).path() + '/' + id, .folder = journal.folder});
    }
}

} // namespace

// Files move between the store and the environment by renaming, which needs one volume.
QString storeParentFolder(const QString& folder, const QString& environment)
{
    const QString existing = nearestExistingFolder(environment);
    const QString beside = nearestExistingFolder(QFileInfo(environment).path());
    // On Windows a renamed file keeps its ACL, and that of the user's own folders locks everyone else out.
    const bool rightsSuit = platform::hostOs() != Os::Windows || liesIn(environment, platform::homeFolder()) ||
                            !liesIn(folder, platform::homeFolder());
    if (rightsSuit && platform::volumeOf(folder) == platform::volumeOf(existing))
        return folder;
    const auto isWritable = [&] { return ScratchFolder(beside).path(); };
    const bool fitsBeside = platform::volumeOf(beside) == platform::volumeOf(existing) &&
                            std::holds_alternative<QString>(attempt(isWritable));
    return (fitsBeside ? beside : environment) + '/' + storesFolderName;
}

bool FileJournal::Entry::isOwnStamp(const QString& stamp) const
{
    // Gearcheck 0.1 did not note where a link leads.
    return stamps.contains(stamp) || (stamp.startsWith("link") && stamps.contains("link"));
}

QString stampOf(const QString& file)
{
    const QFileInfo info(file);
    if (isLink(info)) {
        std::error_code ignored;
        const auto target = std::filesystem::read_symlink(info.filesystemFilePath(), ignored);
        return "link:" + QFileInfo(target).filePath();
    }
    if (!info.exists() || info.isDir())
        return {};
    return QString("%1@%2").arg(info.size()).arg(info.lastModified().toMSecsSinceEpoch());
}

QString savedCopyOf(const Journal& journal, qsizetype entry)
{
    return journal.store + "/saved/" + QString::number(entry);
}

bool hasFileJournal(const Journal& journal)
{
    return QFileInfo::exists(fileListFor(journal));
}

FileJournal fileJournalOf(const Journal& journal)
{
    constexpr qint64 largest = 256'000'000;
    FileJournal files;
    const auto read = [&](const Json& content) {
        content.get_to(files);
        QStringList paths = files.madeFolders + files.claimed + files.discard;
        for (const FileJournal::Entry& entry : files.entries)
            paths << entry.path;
        for (const QString& one : paths) {
            if (one.isEmpty() || one == "." || QDir::cleanPath(one) != one || one.section('/', 0, 0) == "..")
                throw std::invalid_argument("a path leads out of the environment");
        }
    };
    if (hasFileJournal(journal))
        readStoredFile(fileListFor(journal), journalFormat, read, largest);
    return journal.identity.isEmpty() ? migrated(journal, files) : files;
}

bool isInPlace(const Journal& journal)
{
    return journal.identity.isEmpty() ? isKnownByItsFiles(journal, fileJournalOf(journal))
                                      : identityOf(journal.environment) == journal.identity;
}

bool hasBeenMissingTooLong(const Journal& journal)
{
    constexpr qint64 daysKept = 30;
    const QString note = journal.folder + "/missing-since";
    if (!QFileInfo::exists(note))
        writeScratchFile(note, {});
    return QFileInfo(note).lastModified().daysTo(QDateTime::currentDateTime()) >= daysKept;
}

void noteFound(const Journal& journal)
{
    QFile::remove(journal.folder + "/missing-since");
}

void makeStore(const Journal& journal)
{
    const QString holder = QFileInfo(journal.store).path();
    makeFolder(journal.store);
    keepOutOfGit(holder == journal.folder ? locations::changes() : holder);
}

void removeEmptyStoreParent(const Journal& journal)
{
    const QString holder = QFileInfo(journal.store).path();
    if (const QFileInfoList left = entriesOf(holder); left.size() == 1 && left.first().fileName() == ".gitignore")
        QFile::remove(left.first().filePath());
    removeEmptyFolder(holder);
}

JournalStore::JournalStore(const QString& environment) : m_environment(environment), m_lock(realPath(environment))
{
    if (!m_lock.isHeld())
        throw Failure(Cause::EnvBusy, Text::tr("Another Gearcheck is changing %1").arg(shownPath(environment)),
                      Text::tr("Wait for it to finish, then try again."));
}

std::optional<Journal> JournalStore::peek(const QString& environment, Journal::State state)
{
    if (const QString identity = ownIdentityOf(environment); !identity.isEmpty()) {
        if (const auto journal = readJournal(folderForIdentity(identity), state))
            return movedTo(*journal, environment);
    }
    const auto journal = readJournal(folderForPath(environment), state);
    return journal && isInPlace(*journal) ? journal : std::nullopt;
}

QList<Journal> JournalStore::all(Journal::State state)
{
    QList<Journal> journals;
    for (const QString& folder : subfolders(locations::changes())) {
        // A damaged journal is reported when its environment is next changed.
        const auto outcome = attempt([&] { return readJournal(folder, state); });
        if (const auto* journal = outcome.value(); journal && *journal)
            journals << **journal;
    }
    return journals;
}

QList<Journal> JournalStore::changesOf(const QString& environment)
{
    const QString identity = ownIdentityOf(environment);
    const QList<Journal> own = identity.isEmpty() ? QList<Journal>() : installedIn(folderForIdentity(identity));
    // One of Gearcheck 0.1 was in place when the first later change began.
    const auto isOwn = [&](const Journal& journal) { return !own.isEmpty() || isInPlace(journal); };
    return filtered(installedIn(folderForPath(environment)), isOwn) +
           transformed(own, [&](const Journal& journal) { return movedTo(journal, environment); });
}

Journal JournalStore::begin(Journal journal) const
{
    // This also throws for a journal that is damaged or of a newer format, which must not be replaced.
    if (const auto last = read(Journal::State::Installed))
        dropOrphansBeside(*last);
    journal.identity = ownIdentityOf(m_environment);
    journal.gaveIdentity = journal.identity.isEmpty();
    for (const Journal& older : journal.gaveIdentity ? installedIn(folderForPath(m_environment)) : QList<Journal>()) {
        if (!isInPlace(older)) // it is of an earlier environment at this path
            forgetOldest(older);
    }
    while (journal.identity.isEmpty() ||
           (journal.gaveIdentity && QFileInfo::exists(folderForIdentity(journal.identity))))
        journal.identity = newIdentity();
    journal.folder = folderForIdentity(journal.identity);
    makeFolder(journal.folder);
    journal.environment = m_environment;
    journal.store = storeParentFolder(journal.folder, m_environment) + '/' +
                    QString::number(QRandomGenerator::global()->bounded(1 << 30), 36);
    journal.time = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    journal.existingAncestor = nearestExistingFolder(m_environment);
    writeStoredFile(fileFor(journal), journalFormat, journal);
    return journal;
}

void JournalStore::write(const Journal& journal, const FileJournal& files) const
{
    Json content = files;
    content["format"] = journalFormat;
    writeFile(fileListFor(journal), dumpJson(content));
    platform::flushFolder(journal.folder);
}

void JournalStore::move(Journal& journal, Journal::State to) const
{
    // If the environment has moved, a recovery must look for it where it is now.
    if (readJournal(journal.folder, journal.state) != journal)
        writeStoredFile(fileFor(journal), journalFormat, journal);
    const auto newest = to == Journal::State::Installed ? readJournal(journal.folder, to) : std::nullopt;
    Journal moved = journal;
    moved.state = to;
    moved.number = newest ? newest->number + 1 : 0;
    moveFile(fileFor(journal), fileFor(moved));
    journal = moved;
    platform::flushFolder(journal.folder);
}

// The journal goes first, so that none is left without its files.
void JournalStore::forgetOldest(const Journal& journal) const
{
    removeFile(fileFor(journal));
    dropStore(journal);
    removeEmptyFolder(journal.folder);
}

void JournalStore::forgetWithEarlier(const Journal& journal) const
{
    for (const Journal& earlier : installedIn(journal.folder)) {
        if (earlier.number < journal.number)
            forgetOldest(movedTo(earlier, journal.environment));
    }
    forget(journal);
}

void JournalStore::forget(const Journal& journal) const
{
    dropStore(journal);
    const bool removed = journal.removesEnvironment && journal.state == Journal::State::Installed;
    if ((journal.gaveIdentity || removed) && identityOf(journal.environment) == journal.identity)
        removeFile(journal.environment + '/' + identityFileName);
    // Remove the created folders while the journal still exists, so that a crash cannot leave them behind.
    for (QString made = journal.environment; journal.madeEnvironment && journal.state != Journal::State::Installed &&
                                             made.size() > journal.existingAncestor.size();
         made = QFileInfo(made).path())
        removeEmptyFolder(made);
    noteFound(journal);
    removeFile(fileFor(journal));
    removeEmptyFolder(journal.folder);
}

} // namespace gearcheck
