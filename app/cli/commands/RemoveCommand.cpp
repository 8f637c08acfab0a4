#include "app/cli/Commands.h"
#include "app/cli/CommonOptions.h"
#include "app/cli/TextOutput.h"
#include "core/environments/EnvironmentReader.h"
#include "core/setup/EnvironmentActions.h"

namespace gearcheck::cli {
namespace {

ExitStatus runRemove(const Context& context)
{
    const Environment environment = requireEnvironment(context.namedEnvironment());
    const Removal reviewed = reviewRemoval(environment);
    context.console.add(reviewed);
    context.console.say(reviewed.consequences().join('\n') + TextOutput::of(reviewed.findings));
    if (context.parser.isSet("dry-run"))
        return Fine;
    if (!context.parser.isSet("yes") && !context.canAsk())
        throw Failure::badInput(Text::tr("There is no terminal on which to ask before removing."),
                                Text::tr("Add --yes to remove it, or --dry-run to see what would stay."));
    context.confirm(reviewed.question());
    const QStringList kept = removeWithItsKernel(reviewed, context.task);
    context.console.add({{"removed", true}, {"keptFiles", kept}});
    context.console.say(kept.isEmpty() ? Text::tr("Removed.")
                                       : Text::tr("Removed. Your own files are still there:") + "\n  " +
                                             kept.mid(0, 20).join("\n  "));
    return Fine;
}

} // namespace

CommandSpec removeCommand()
{
    return {.name = "remove",
            .summary = Text::tr("Remove one of them. Your own files in it stay."),
            .options = confirmationOptions() + environmentOption(),
            .examples = {"remove --env ~/envs/torch"},
            .offline = true,
            .run = runRemove};
}

} // namespace gearcheck::cli
