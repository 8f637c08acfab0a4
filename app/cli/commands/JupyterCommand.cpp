#include "app/cli/Commands.h"
#include "app/cli/CommonOptions.h"
#include "core/setup/JupyterKernel.h"

namespace gearcheck::cli {
namespace {

ExitStatus runJupyter(const Context& context)
{
    const QString name = registerJupyterKernel(
        findEnvironment(context.namedEnvironment(), context.settings, context.task), context.settings, context.task);
    context.console.add({{"kernel", name}});
    context.console.say(Text::tr("Jupyter now lists the kernel “%1”.").arg(name));
    return Fine;
}

} // namespace

CommandSpec jupyterCommand()
{
    return {.name = "jupyter",
            .summary = Text::tr("Register an environment as a Jupyter kernel."),
            .options = environmentOption(),
            .examples = {"jupyter --env ~/envs/torch"},
            .offline = true,
            .run = runJupyter};
}

} // namespace gearcheck::cli
