#include "app/cli/Commands.h"
#include "app/cli/TextOutput.h"
#include "core/check/Recheck.h"

namespace gearcheck::cli {
namespace {

ExitStatus runRecheck(const Context& context)
{
    const Comparison comparison = recheck(Retest::Approved, context.settings, context.task);
    context.console.add(comparison);
    context.console.say(TextOutput::of(comparison));
    return worstSeverity(comparison.findings) == Severity::Error ? FoundProblem : Fine;
}

} // namespace

CommandSpec recheckCommand()
{
    return {.name = "recheck",
            .summary = Text::tr("Test again, and compare with the last good state."),
            .examples = {"recheck --json"},
            .offline = true,
            .run = runRecheck};
}

} // namespace gearcheck::cli
