#pragma once

#include "core/system/InstallPlatform.h"

#include <QDateTime>

#include <optional>

namespace gearcheck {

// What is needed to take one change of an environment back, wherever it was cut off.
struct Journal {
    enum class State { Installing, Installed, Undoing };

    QString environment;
    QString store; // on the environment's volume: what was moved out, and the work in progress
    QString summary;
    QString time; // ISO 8601
    bool madeEnvironment = false;
    QString existingAncestor; // of an environment that was made
    QString identity;         // the environment's; empty in a journal of Gearcheck 0.1
    bool gaveIdentity = false;
    bool removesEnvironment = false;

    // These say where it is stored, and are not stored in it.
    QString folder;
    State state = State::Installing;

    bool operator==(const Journal&) const = default;
};

// Every path is relative to the environment, and is written here before it is touched.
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
    QStringList claimed;       // names that a tool is filling just now; its files have no stamps yet
    qint64 claimedAt = 0;      // seconds since 1970
    QStringList recordsBefore; // of the installed packages
    QStringList discard;       // others' files that the user has let an undo remove
};

QString stampOf(const QString& file); // empty for a folder, or if there is nothing
QString savedCopyOf(const Journal& journal, qsizetype entry);
bool hasFileJournal(const Journal& journal);
FileJournal fileJournalOf(const Journal& journal);
// False if the environment has been moved or deleted, or another one has taken its path.
bool isInPlace(const Journal& journal);
// For one that is not in place, and may only have been moved: counts the days from the first such call.
bool hasBeenMissingTooLong(const Journal& journal);
void noteFound(const Journal& journal);
void makeStore(const Journal& journal);
void releaseHolderOf(const Journal& journal); // removes the folder around its store, if no store is left there

// The journals of one environment. Holding it keeps every other Gearcheck from changing that environment.
class Journals {
public:
    // Throws a Failure if another Gearcheck has it.
    explicit Journals(const QString& environment);

    // Only those of the environment that is at this path now, wherever it was then.
    static std::optional<Journal> peek(const QString& environment, Journal::State state);
    static QList<Journal> all(Journal::State state);

    std::optional<Journal> read(Journal::State state) const { return peek(m_environment, state); }

    Journal begin(Journal journal) const; // fills in the environment, the store and the identity
    void write(const Journal& journal, const FileJournal& files) const;
    void move(Journal& journal, Journal::State to) const; // atomically, replacing the one in that state
    void forget(const Journal& journal) const;            // with its store

private:
    QString m_environment;
    platform::NamedLock m_lock;
};

constexpr const char* storesFolderName = ".gearcheck-undo";

} // namespace gearcheck
