#pragma once

#include "core/findings/Finding.h"
#include "core/restore/EarlierStates.h"
#include "core/settings/Settings.h"
#include "core/util/JsonIo.h"

// Undo, restore and removal, on this computer or in WSL. Each is shown to the user before it is carried out.
namespace gearcheck {

struct Action {
    enum class Kind { Undo, Restore, Remove };

    Kind kind = Kind::Undo;
    QString environment; // a Location in text form
    QString state;       // the restore point's id; empty: the last one
};

struct ActionResult {
    QString text;
    Json fields;
};

struct ReviewedAction {
    QString question;          // empty: nothing is left to agree to
    QStringList consequences;  // sentences
    QStringList allThatIsLost; // empty if those already list everything
    bool losesAnything = false;
    Findings findings;
    Json fields; // for --json
    // Throws a Failure if the environment is no longer as it was reviewed.
    std::function<ActionResult(const Task&)> carryOut;
};

GEARCHECK_DECLARE_JSON(Action)
GEARCHECK_DECLARE_JSON(ActionResult)
GEARCHECK_DECLARE_JSON(ReviewedAction)

// These throw a Failure. They boot the environment's distribution, if it is in one.
ReviewedAction reviewAction(const Action& action, const Settings& settings, const Task& task);
QList<EarlierState> listEarlierStates(const QString& environment, const Settings& settings, const Task& task);

// An undo of a change that recovery has just taken back.
ReviewedAction finishedUndo();
bool offersUndo(const QString& environment, const Settings& settings, const Task& task);

} // namespace gearcheck
