#include "app/cli/ActionOutput.h"
#include "app/cli/Commands.h"
#include "app/cli/CommonOptions.h"

namespace gearcheck::cli {
namespace {

ExitStatus runRemove(const Context& context)
{
    return showAndCarryOut(
        context, reviewAction({Action::Kind::Remove, context.namedEnvironment()}, context.settings, context.task));
}

} // namespace

CommandSpec removeCommand()
{
    return {.name = "remove",
            .summary = Text::tr("Remove an environment that Gearcheck made. Your own files in it stay."),
            .options = confirmationOptions() + environmentOption(),
            .examples = {"remove --env ~/envs/torch"},
            .offline = true,
            .run = runRemove};
}

} // namespace gearcheck::cli
