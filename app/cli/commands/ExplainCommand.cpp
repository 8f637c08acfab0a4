#include "app/cli/Commands.h"
#include "app/cli/CommonOptions.h"
#include "app/cli/TextOutput.h"
#include "core/advice/Advice.h"
#include "core/advice/ShellLines.h"
#include "core/check/LocalExplanation.h"
#include "core/platform/Files.h"
#include "core/report/Reply.h"
#include "core/setup/EnvironmentActions.h"
#include "core/util/Lists.h"

namespace gearcheck::cli {
namespace {

Log namedLog(const Context& context)
{
    if (context.operands.size() != 1)
        throw Failure::badInput(Text::tr("explain takes one file."),
                                Text::tr("Name a file that holds the error, or “-” for standard input."));
    return Log(Log::read(context.operands.first()));
}

ExitStatus runExplain(const Context& context)
{
    const Log log = namedLog(context);
    const LocalExplanation own =
        context.parser.isSet("here") || context.parser.isSet("env")
            ? LocalExplanation::of(log, {context.parser.value("env")}, context.settings, context.task)
            : LocalExplanation{withAdvice(Explanation::of(log, Catalog::current()), log)};
    const Explanation& explanation = own.explanation;
    context.console.add(explanation);
    if (context.parser.isSet("reply")) {
        const QString reply = asReply(explanation, log);
        context.console.add({{"reply", reply}});
        context.console.say(reply);
        return Fine;
    }
    context.console.say(TextOutput::of(Findings{explanation.root()}).trimmed());
    for (const Message& message : explanation.implied)
        context.console.say("  " + message.text());
    if (explanation.findings.size() > 1)
        context.console.say(TextOutput::of(explanation.findings.mid(1)).mid(1));
    if (const Finding* fixable = findIf(explanation.findings, [&](const Finding& one) { return own.canFix(one); });
        fixable && own.environment) {
        QStringList words{"gearcheck-cli", "fix", "--env", shownPath(own.environment->path)};
        for (const QString& requirement : fixable->requirements)
            words << "--with" << requirement;
        context.console.add({{"fixable", own.environment->path}});
        context.console.say('\n' + Text::tr("To fix it with a review and undo: %1")
                                       .arg(shellLines::command(usualShellOf(*own.environment), words)));
    }
    if (own.needsWsl(explanation.root()))
        context.console.say(
            '\n' + Text::tr("To use the GPU through WSL2: gearcheck-cli wsl setup, with the framework's name"));
    return Fine;
}

} // namespace

CommandSpec explainCommand()
{
    return {.name = "explain",
            .operands = "FILE",
            .summary = Text::tr("Name the cause of the error in a file, or “-” for standard input. Works offline."),
            .options = Options{{"here", Text::tr("The error is from this computer: check that too.")},
                               {"reply", Text::tr("Print Markdown to post as an answer.")}} +
                       environmentOption(),
            .examples = {"explain error.txt", "explain - --here"},
            .offline = true,
            .run = runExplain};
}

} // namespace gearcheck::cli
