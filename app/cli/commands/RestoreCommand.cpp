#include "app/cli/ActionOutput.h"
#include "app/cli/Commands.h"
#include "app/cli/CommonOptions.h"
#include "app/cli/TextOutput.h"

namespace gearcheck::cli {
namespace {

ExitStatus showStates(const Context& context)
{
    const QList<EarlierState> states = listEarlierStates(context.namedEnvironment(), context.settings, context.task);
    QList<QStringList> rows{QStringList{Text::tr("Way back")} + EarlierState::summaryHeadings()};
    for (const EarlierState& state : states) {
        const QString way = state.id.isEmpty() ? QString("undo ×%1").arg(state.undoSteps) : "--to " + state.id;
        rows << QStringList{way} + state.summary();
    }
    context.console.add({{"states", states}});
    context.console.say(states.isEmpty() ? Text::tr("This environment has no earlier states.")
                                         : Text::tr("Earlier states") + TextOutput::table(rows));
    return Fine;
}

ExitStatus runRestore(const Context& context)
{
    if (context.parser.isSet("list"))
        return showStates(context);
    const Action action{Action::Kind::Restore, context.namedEnvironment(), context.parser.value("to")};
    return showAndCarryOut(context, reviewAction(action, context.settings, context.task));
}

} // namespace

CommandSpec restoreCommand()
{
    return {.name = "restore",
            .summary = Text::tr("Go back to when an environment last passed its test. Works offline."),
            .options = Options{{"list", Text::tr("List its earlier states, and change nothing.")},
                               {"to", Text::tr("Go back to this restore point instead."), "ID"}} +
                       confirmationOptions() + environmentOption(),
            .examples = {"restore --env ~/envs/thesis", "restore --list --env ~/envs/thesis"},
            .offline = true,
            .run = runRestore};
}

} // namespace gearcheck::cli
