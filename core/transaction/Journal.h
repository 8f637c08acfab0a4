#pragma once

#include "core/platform/InstallPlatform.h"

#include <QDateTime>

#include <optional>

namespace gearcheck {

// What is needed to roll back one change of an environment, wherever it was interrupted.
struct Journal {
    enum class State { Installing, Installed, Undoing };

    QString environment;
    QString store; // a folder on the environment's volume for moved-out files and work in progress
    QString summary;
    QString time; // ISO 8601
    bool madeEnvironment = false;
    QString existingAncestor; // the nearest folder that existed before the environment was created
    QString identity;         // the environment's; empty in a journal of Gearcheck 0.1
    bool gaveIdentity = false;
    bool removesEnvironment = false;

    // These come from the journal's path, and are not stored in its file.
    QString folder;
    State state = State::Installing;
    int number = 0; // counts an environment's installed changes

    bool operator==(const Journal&) const = default;
};

// The files that a change touches. Each path is relative to the environment, and is recorded before it is touched.
struct FileJournal {
    struct Entry {
        QString path;
        bool saved = false; // a file was there, and goes to the store under this entry's number
        QStringList stamps; // of the files that Gearcheck puts there
        QString savedStamp; // of the file that was there

        bool isOwnStamp(const QString& stamp) const;
    };

    QList<Entry> entries;
    QStringList madeFolders;
    QStringList claimed;       // names that a tool is currently writing under; its files have no stamps yet
    qint64 claimedAt = 0;      // seconds since 1970
    QStringList recordsBefore; // of the installed packages
    QStringList discard;       // files not from Gearcheck that the user allowed an undo to remove
};

QString stampOf(const QString& file); // empty for a folder, or if there is nothing
QString savedCopyOf(const Journal& journal, qsizetype entry);
bool hasFileJournal(const Journal& journal);
FileJournal fileJournalOf(const Journal& journal);
// False if the environment has been moved or deleted, or another one has taken its path.
bool isInPlace(const Journal& journal);
// For an environment that is not in place but may only have been moved. The days count from the first such call.
bool hasBeenMissingTooLong(const Journal& journal);
void noteFound(const Journal& journal);
// Where to keep files that are renamed or linked out of the environment: in `folder`, or else beside the environment.
QString storeParentFolder(const QString& folder, const QString& environment);
void makeStore(const Journal& journal);
void removeEmptyStoreParent(const Journal& journal); // removes the store's parent folder if no store is left in it

// The journals of one environment. While it exists, no other Gearcheck process can change that environment.
class JournalStore {
public:
    // Throws a Failure if another Gearcheck process holds the lock.
    explicit JournalStore(const QString& environment);

    // Reads a journal of the environment that is now at this path, even if it was moved here. Of the installed
    // changes, these two give the newest.
    static std::optional<Journal> peek(const QString& environment, Journal::State state);
    static QList<Journal> all(Journal::State state);
    static QList<Journal> changesOf(const QString& environment); // all that can be undone, the oldest first

    std::optional<Journal> read(Journal::State state) const { return peek(m_environment, state); }

    Journal begin(Journal journal) const; // fills in the environment, the store and the identity
    void write(const Journal& journal, const FileJournal& files) const;
    void move(Journal& journal, Journal::State to) const; // atomically
    void forget(const Journal& journal) const;            // deletes the journal and its store
    void forgetWithEarlier(const Journal& journal) const;
    void forgetOldest(const Journal& journal) const; // while later changes stay

private:
    QString m_environment;
    platform::NamedLock m_lock;
};

constexpr const char* storesFolderName = ".gearcheck-undo";

} // namespace gearcheck
