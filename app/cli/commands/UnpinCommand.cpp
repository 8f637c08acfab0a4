#include "app/cli/Commands.h"
#include "app/cli/CommonOptions.h"
#include "core/setup/EnvironmentActions.h"

namespace gearcheck::cli {
namespace {

ExitStatus runUnpin(const Context& context)
{
    const bool removed = unpin(context.namedEnvironment(), context.settings, context.task);
    context.console.add({{"unpinned", removed}});
    context.console.say(removed ? Text::tr("pip may now change everything in this environment.")
                                : Text::tr("Gearcheck was not holding this environment's pip."));
    return Fine;
}

} // namespace

CommandSpec unpinCommand()
{
    return {.name = "unpin",
            .summary = Text::tr("Remove Gearcheck's pip constraints from an environment."),
            .options = environmentOption(),
            .examples = {"unpin --env ~/envs/thesis"},
            .offline = true,
            .run = runUnpin};
}

} // namespace gearcheck::cli
