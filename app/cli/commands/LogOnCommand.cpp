#include "app/cli/Commands.h"
#include "core/check/LogOn.h"

namespace gearcheck::cli {
namespace {

ExitStatus runLogOn(const Context& context)
{
    const QStringList& words = context.operands;
    if (words == QStringList{"on"} || words == QStringList{"off"})
        logOn::turn(words.first() == "on");
    else if (!words.isEmpty())
        throw Failure::badInput(Text::tr("That is not something that log-on does."),
                                Text::tr("Use log-on, log-on on or log-on off."));
    context.console.add({{"atLogOn", logOn::isOn()}});
    context.console.say(logOn::isOn() ? Text::tr("Gearcheck looks for a driver change at each log-on.")
                                      : Text::tr("Gearcheck does not start at log-on."));
    return Fine;
}

} // namespace

CommandSpec logOnCommand()
{
    return {.name = "log-on",
            .operands = "on|off",
            .summary = Text::tr("Look for a driver change at each log-on."),
            .examples = {"log-on on"},
            .offline = true,
            .run = runLogOn};
}

} // namespace gearcheck::cli
