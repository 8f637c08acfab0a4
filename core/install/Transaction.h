#pragma once

#include "core/base/Task.h"
#include "core/install/Journal.h"
#include "core/install/LinkResolver.h"

#include <QHash>

namespace gearcheck {

// One change of an environment. The tools install into a stage beside it, and only renames that the journal already
// names touch the environment itself. So the change can be taken back exactly, wherever it ends.
class Transaction {
public:
    // Runs `work`, and rolls back if that throws. An earlier change that was cut off is taken back first.
    // `change` has the summary, and says whether it makes or removes the environment.
    static void run(const QString& environment, const Journal& change, const Task& task,
                    const std::function<void(Transaction&)>& work);

    QString workFolder() const { return m_journal.store + "/work"; } // on the environment's volume
    QString newStage();

    // Moves the `outgoing` files out of the environment, and all that the stage holds into it. Throws a Failure
    // where a link would lead either out of the environment.
    void adopt(const QString& stage, const QStringList& outgoing = {});
    // For a tool that must fill a new environment where it will stay. A rehearsal shows which names it will use.
    void makeInPlace(const QString& rehearsal, const std::function<void()>& make);

private:
    Transaction(const Journals& journals, Journal journal, const Task& task);

    QString inEnvironment(const QString& path) const { return m_journal.environment + '/' + path; }
    qsizetype entryFor(const QString& path, bool maySave);
    void writeJournal();
    void takeOutSince(qsizetype firstEntry);
    void followLinks(const QString& stage, const QString& folder, LinkResolver& links) const;
    void noteIncoming(const QString& stage, const QString& folder);
    QStringList noteMade(const QString& root, bool withStamps);
    void moveIn(const QString& from, const QString& to) const;

    const Journals& m_journals;
    const Task& m_task;
    Journal m_journal;
    FileJournal m_files;
    QHash<QString, qsizetype> m_entryOfPath;
    int m_stages = 0;
};

} // namespace gearcheck
