#pragma once

#include "core/transaction/Journal.h"
#include "core/transaction/LinkResolver.h"
#include "core/util/Task.h"

#include <QHash>

namespace gearcheck {

// One change of an environment. The tools install into a staging folder, and the environment is touched only by
// renames that the journal already lists. So the change can be rolled back exactly, wherever it stops.
class Transaction {
public:
    // Runs `work`, and rolls back if that throws. An earlier interrupted change is rolled back first.
    // `change` has the summary, and says whether it makes or removes the environment.
    static void run(const QString& environment, const Journal& change, const Task& task,
                    const std::function<void(Transaction&)>& work);

    QString workFolder() const { return m_journal.store + "/work"; } // on the environment's volume
    QString newStage();

    // Moves the `outgoing` files out of the environment, and all that the stage holds into it. Throws a Failure
    // where a link would lead either out of the environment.
    void adopt(const QString& stage, const QStringList& outgoing = {});
    // For a tool that must create an environment at its final path. `rehearsal`, a trial run, shows the names it uses.
    void makeInPlace(const QString& rehearsal, const std::function<void()>& make);

private:
    Transaction(const JournalStore& journals, Journal journal, const Task& task);

    QString inEnvironment(const QString& path) const { return m_journal.environment + '/' + path; }
    qsizetype entryFor(const QString& path, bool maySave);
    void writeJournal();
    void moveOutEntriesFrom(qsizetype firstEntry);
    void followLinks(const QString& stage, const QString& folder, LinkResolver& links) const;
    void noteIncoming(const QString& stage, const QString& folder);
    QStringList noteMade(const QString& root, bool withStamps);
    void moveIn(const QString& from, const QString& to) const;

    const JournalStore& m_journals;
    const Task& m_task;
    Journal m_journal;
    FileJournal m_files;
    QHash<QString, qsizetype> m_entryOfPath;
    int m_stages = 0;
};

} // namespace gearcheck
