#include "app/cli/Commands.h"
#include "app/cli/CommonOptions.h"
#include "core/platform/Files.h"
#include "core/transaction/Undo.h"

namespace gearcheck::cli {
namespace {

ExitStatus runUndo(const Context& context)
{
    // Someone who undoes again after a crash means that same change, not the one before it.
    if (context.console.hasRecovered(absolutePath(context.namedEnvironment()))) {
        context.console.add({{"undone", true}});
        return Fine;
    }
    const Undo reviewed = reviewUndo(context.namedEnvironment());
    context.console.add(reviewed);
    context.console.say(reviewed.consequences().join('\n'));
    if (const QStringList lost = reviewed.allThatIsLost(); !lost.isEmpty())
        context.console.say(Text::tr("All that would be lost:") + "\n  " + lost.join("\n  "));
    if (context.parser.isSet("dry-run"))
        return Fine;
    if (!context.parser.isSet("yes") && !context.canAsk())
        throw Failure::badInput(Text::tr("There is no terminal on which to ask before undoing."),
                                Text::tr("Add --yes to undo, or --dry-run to see what it would do."));
    context.confirm(reviewed.question());
    undo(reviewed, context.task);
    context.console.add({{"undone", true}});
    context.console.say(Text::tr("Undone."));
    return Fine;
}

} // namespace

CommandSpec undoCommand()
{
    return {.name = "undo",
            .summary = Text::tr("Take back Gearcheck's last change of an environment. Works offline."),
            .options = confirmationOptions() + environmentOption(),
            .examples = {"undo --env ~/envs/thesis"},
            .offline = true,
            .run = runUndo};
}

} // namespace gearcheck::cli
