#include "app/cli/Commands.h"
#include "app/cli/TextOutput.h"
#include "core/machine/Labels.h"
#include "core/platform/Files.h"
#include "core/setup/EnvironmentActions.h"
#include "core/util/Lists.h"

namespace gearcheck::cli {
namespace {

ExitStatus runList(const Context& context)
{
    const QList<Environment> made = madeOnAnyHost(context.settings, context.task);
    const auto row = [](const Environment& one) {
        return QStringList{shownPath(one.path), Labels::environmentKind(one), Labels::frameworks(one)};
    };
    context.console.add({{"environments", made}});
    context.console.say(made.isEmpty()
                            ? Text::tr("Gearcheck has made no environment yet.")
                            : Text::tr("Environments that Gearcheck made") + TextOutput::table(transformed(made, row)));
    return Fine;
}

} // namespace

CommandSpec listCommand()
{
    return {.name = "list",
            .summary = Text::tr("List the environments that Gearcheck made."),
            .examples = {"list --json"},
            .offline = true,
            .run = runList};
}

} // namespace gearcheck::cli
