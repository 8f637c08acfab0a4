#include "app/cli/Commands.h"
#include "app/cli/CommonOptions.h"
#include "app/cli/TextOutput.h"
#include "core/check/Recheck.h"

namespace gearcheck::cli {
namespace {

ExitStatus runCheck(const Context& context)
{
    Check result = checkFrom(context);
    result.findings += remember(result);
    context.console.add({{"verdict", result.verdict}, {"findings", result.findings}, {"machine", result.machine}});
    context.console.say(TextOutput::of(result, context.parser.isSet("env")));
    return worstSeverity(result.findings) == Severity::Error ? FoundProblem : Fine;
}

} // namespace

CommandSpec checkCommand()
{
    return {.name = "check",
            .summary = Text::tr("Detect the GPU, driver, toolkits and environments, and diagnose them."),
            .options = checkOptions(),
            .examples = {"check --env ~/envs/thesis", R"(check --gpu "RTX 5070" --driver 581.57)"},
            .offline = true,
            .run = runCheck};
}

} // namespace gearcheck::cli
