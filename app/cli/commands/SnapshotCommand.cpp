#include "app/cli/Commands.h"
#include "core/check/Check.h"

namespace gearcheck::cli {
namespace {

ExitStatus runSnapshot(const Context& context)
{
    const Json machine = checkMachine({}, {}, context.settings, context.task).machine;
    context.console.add(machine);
    context.console.say(dumpJson(machine, 2));
    return Fine;
}

} // namespace

CommandSpec snapshotCommand()
{
    return {.name = "snapshot",
            .summary = Text::tr("Print this computer as JSON, for --machine."),
            .examples = {"snapshot --json"},
            .offline = true,
            .run = runSnapshot};
}

} // namespace gearcheck::cli
