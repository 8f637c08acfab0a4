#include "app/cli/Commands.h"
#include "app/options/Options.h"
#include "core/tools/Connection.h"

namespace gearcheck::cli {
namespace {

ExitStatus runConnection(const Context& context)
{
    const ConnectionTest test = testConnection(context.settings.sources, context.task);
    context.console.add(test);
    context.console.say(test.text());
    return test.passed() ? Fine : FoundProblem;
}

} // namespace

CommandSpec connectionCommand()
{
    return {.name = "connection",
            .summary = Text::tr("Test the connection to the package sources, and list their hosts."),
            .options = options::forSources(),
            .examples = {"connection --proxy proxy.example:3128"},
            .run = runConnection};
}

} // namespace gearcheck::cli
