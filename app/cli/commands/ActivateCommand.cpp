#include "app/cli/Commands.h"
#include "app/cli/CommonOptions.h"
#include "core/setup/EnvironmentActions.h"

namespace gearcheck::cli {
namespace {

ExitStatus runActivate(const Context& context)
{
    const Environment environment = findEnvironment(context.namedEnvironment(), context.settings, context.task);
    const Shell shell = usualShellOf(environment);
    const QString command = activationCommand(environment, shell);
    context.console.add({{"command", command}});
    context.console.say(command);
    if (shell == Shell::Cmd) {
        const QString other = activationCommand(environment, Shell::PowerShell);
        context.console.add({{"powerShellCommand", other}});
        context.console.log(Text::tr("That is for the Command Prompt. In PowerShell, use: %1").arg(other));
    }
    return Fine;
}

} // namespace

CommandSpec activateCommand()
{
    return {.name = "activate",
            .summary = Text::tr("Print the command that activates an environment."),
            .options = environmentOption(),
            .examples = {"activate --env ~/envs/torch"},
            .offline = true,
            .run = runActivate};
}

} // namespace gearcheck::cli
