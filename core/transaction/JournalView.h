#pragma once

#include "core/transaction/Journal.h"

#include <QHash>
#include <QSet>

namespace gearcheck {

// What something other than Gearcheck has done to the environment since the journal was written.
struct LaterChanges {
    QStringList lostPackages; // "numpy 2.3.1": other versions of packages that the undo restores or removes
    QStringList lostFiles;
    QStringList keptPackages; // they stay, but may depend on what is removed
    QStringList discard;      // the files of the lost packages, and byte code that is in the way

    bool losesAnything() const { return !lostPackages.isEmpty() || !lostFiles.isEmpty(); }
};

// Compares an environment and its store with a journal, and never looks through a link that would show another file.
class JournalView {
public:
    JournalView(const Journal& journal, const FileJournal& files);

    bool hasSavedCopy(qsizetype entry) const;
    bool holdsOwnFile(qsizetype entry);

    QStringList missingCopies(); // files to restore that are neither in the store nor in place
    QStringList obstacles();     // links and files that now stand where the journal has a folder
    LaterChanges laterChanges();

private:
    QString obstacleIn(const QString& folder);
    QString stampAt(const QString& path);
    QStringList foreignFilesIn(const QString& folder) const;
    void addLaterPackages(LaterChanges& later) const;

    const Journal& m_journal;
    const FileJournal& m_files;
    QSet<QString> m_ownPaths;
    QHash<QString, QString> m_obstacles;
};

} // namespace gearcheck
