#include "core/setup/ReviewedAction.h"

#include "core/environments/EnvironmentReader.h"
#include "core/install/Removal.h"
#include "core/platform/Files.h"
#include "core/restore/Restore.h"
#include "core/setup/JupyterKernel.h"
#include "core/transaction/InUse.h"
#include "core/transaction/Undo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"
#include "core/wsl/Probe.h"

namespace gearcheck {

using ActionKind = Action::Kind;

GEARCHECK_DEFINE_JSON_ENUM(ActionKind, {ActionKind::Undo, "undo"}, {ActionKind::Restore, "restore"},
                           {ActionKind::Remove, "remove"})
GEARCHECK_DEFINE_JSON(Action, kind, environment, state)
GEARCHECK_DEFINE_JSON(ActionResult, text, fields)
GEARCHECK_DEFINE_JSON(ReviewedAction, question, consequences, allThatIsLost, losesAnything, findings, fields)

namespace {

ActionResult undone()
{
    return {Text::tr("Undone."), {{"undone", true}}};
}

ReviewedAction reviewedUndo(const QString& environment)
{
    const Undo found = reviewUndo(environment);
    return {found.question(),
            found.consequences(),
            found.allThatIsLost(),
            found.later.losesAnything(),
            {},
            found,
            [found](const Task& task) {
                undo(found, task);
                attempt(RestorePoints::sweep);
                return undone();
            }};
}

ReviewedAction reviewedRestore(const Environment& environment, const QString& state)
{
    const Restore found = reviewRestore(environment, state);
    const QStringList changes = transformed(found.differences, &PackageDifference::text);
    return {found.question(),
            found.consequences(),
            shortList(changes) == changes.join(", ") ? QStringList() : changes,
            false,
            runningPythons(environment),
            found,
            [found](const Task& task) {
                restore(found, task);
                return ActionResult{Text::tr("It is back as it was. A test will prove it."), {{"restored", true}}};
            }};
}

ReviewedAction reviewedRemoval(const Environment& environment)
{
    const Removal found = reviewRemoval(environment, foldersOfEarlierStates(environment.path));
    return {found.question(), found.consequences(), {}, false, found.findings, found, [found](const Task& task) {
                const QStringList kept = removeEnvironment(found, task);
                removeJupyterKernel(found.environment.path);
                attempt(RestorePoints::sweep);
                return ActionResult{kept.isEmpty()
                                        ? Text::tr("Removed.")
                                        : Text::tr("Removed. Your own files are still there:") + ' ' + shortList(kept),
                                    {{"removed", true}, {"keptFiles", kept}}};
            }};
}

// Linux reviews once more, and refuses if that differs from what was shown.
ReviewedAction reviewedInWsl(const Action& action, const Settings& settings, const Task& task)
{
    const Location place = Location::parse(action.environment);
    const wsl::Client client = wsl::Client::to(place.distribution);
    Json request{{"action", Action{action.kind, place.path, action.state}}, {"folder", place.path}};
    auto reviewed = client.ask("show-action", request, settings, task).get<ReviewedAction>();
    request["shown"] = reviewed.fields;
    reviewed.findings = client.locate(reviewed.findings);
    reviewed.fields["env"]["path"] = action.environment;
    if (reviewed.question.isEmpty())
        return finishedUndo();
    reviewed.carryOut = [=](const Task& later) {
        auto result = client.ask("act", request, settings, later).get<ActionResult>();
        if (action.kind == ActionKind::Remove)
            removeJupyterKernel(action.environment);
        attempt([&] { wsl::probe(client, settings, {}); }); // for the dashboard
        return result;
    };
    return reviewed;
}

} // namespace

ReviewedAction finishedUndo()
{
    return {.fields = Json::object(), .carryOut = [](const Task&) { return undone(); }};
}

ReviewedAction reviewAction(const Action& action, const Settings& settings, const Task& task)
{
    if (Location::parse(action.environment).inWsl())
        return reviewedInWsl(action, settings, task);
    if (action.kind == ActionKind::Undo)
        return reviewedUndo(action.environment);
    const Environment environment = requireEnvironment(action.environment);
    return action.kind == ActionKind::Restore ? reviewedRestore(environment, action.state)
                                              : reviewedRemoval(environment);
}

QList<EarlierState> listEarlierStates(const QString& environment, const Settings& settings, const Task& task)
{
    const Location place = Location::parse(environment);
    if (!place.inWsl())
        return earlierStatesOf(requireEnvironment(environment).path);
    return wsl::Client::to(place.distribution)
        .ask("states", {{"folder", place.path}}, settings, task)
        .get<QList<EarlierState>>();
}

bool offersUndo(const QString& environment, const Settings& settings, const Task& task)
{
    if (!Location::parse(environment).inWsl())
        return canUndo(environment);
    const auto states = attempt([&] { return listEarlierStates(environment, settings, task); }).valueOr({});
    return findBy(states, &EarlierState::undoSteps, 1) != nullptr;
}

} // namespace gearcheck
