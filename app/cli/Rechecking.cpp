#include "app/cli/Rechecking.h"

#include "app/cli/Prose.h"
#include "core/base/JsonIo.h"
#include "core/workflow/GpuCheck.h"
#include "core/workflow/LogOn.h"
#include "core/workflow/Recheck.h"

#include <QCommandLineParser>

namespace gearcheck::cli {

ExitStatus Rechecking::recheck()
{
    const Comparison comparison = gearcheck::recheck(Retest::Approved, settings(), task());
    console().add(comparison);
    console().say(Prose::of(comparison));
    return worstSeverity(comparison.findings) == Severity::Error ? FoundProblem : Fine;
}

ExitStatus Rechecking::history()
{
    const HistoryTable stored = HistoryTable::read(task());
    console().add({{"findings", stored.findings}});
    console().addLongList("records", [](const Console::ItemWriter& write) {
        History::forEach([&](const Record& record) { write(record); });
    });
    console().say((stored.rows.isEmpty() ? tr("Nothing has been checked or tested yet.")
                                         : tr("Checks and tests, the newest first") + Prose::table(stored.rows)) +
                  Prose::of(stored.findings));
    return Fine;
}

ExitStatus Rechecking::atLogOn()
{
    const QStringList words = parser().positionalArguments().mid(1);
    if (words == QStringList{"on"} || words == QStringList{"off"})
        logOn::turn(words.first() == "on");
    else if (!words.isEmpty())
        throw Failure::badInput(tr("That is not something that log-on does."),
                                tr("Use log-on, log-on on or log-on off."));
    console().add({{"atLogOn", logOn::isOn()}});
    console().say(logOn::isOn() ? tr("Gearcheck looks for a driver change at each log-on.")
                                : tr("Gearcheck does not start at log-on."));
    return Fine;
}

ExitStatus Rechecking::gpuCheck()
{
    const GpuCheck check = GpuCheck::run(settings(), task());
    console().add(check);
    console().say(Prose::table(check.table()));
    return check.passed() ? Fine : FoundProblem;
}

} // namespace gearcheck::cli
