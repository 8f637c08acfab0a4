#include "app/cli/Commands.h"
#include "app/cli/TextOutput.h"
#include "core/history/History.h"

namespace gearcheck::cli {
namespace {

ExitStatus runHistory(const Context& context)
{
    const HistoryTable stored = HistoryTable::read(context.task);
    context.console.add({{"findings", stored.findings}});
    context.console.addLongList("records", [](const Console::ItemWriter& write) {
        History::forEach([&](const Record& record) { write(record); });
    });
    context.console.say((stored.rows.isEmpty()
                             ? Text::tr("Nothing has been checked or tested yet.")
                             : Text::tr("Checks and tests, the newest first") + TextOutput::table(stored.rows)) +
                        TextOutput::of(stored.findings));
    return Fine;
}

} // namespace

CommandSpec historyCommand()
{
    return {.name = "history",
            .summary = Text::tr("List the earlier checks and tests."),
            .examples = {"history --json"},
            .offline = true,
            .run = runHistory};
}

} // namespace gearcheck::cli
