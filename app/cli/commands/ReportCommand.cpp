#include "app/cli/Commands.h"
#include "app/cli/CommonOptions.h"
#include "core/report/Report.h"

namespace gearcheck::cli {
namespace {

ExitStatus runReport(const Context& context)
{
    const QString format = context.parser.isSet("format") ? context.parser.value("format") : "md";
    if (format != "md" && format != "html")
        throw Failure::badInput(Text::tr("“%1” is not a format of report.").arg(format),
                                Text::tr("Use --format md or --format html."));
    const QString text = Report::of(checkFrom(context), format == "html" ? Report::Form::Html : Report::Form::Markdown);
    context.console.add({{"report", text}});
    context.console.say(text);
    return Fine;
}

} // namespace

CommandSpec reportCommand()
{
    return {.name = "report",
            .summary = Text::tr("Print the check as a report to share, without names and credentials."),
            .options = Options{{"format", Text::tr("md or html."), "FORMAT"}} + checkOptions(),
            .examples = {"report --format html"},
            .offline = true,
            .run = runReport};
}

} // namespace gearcheck::cli
