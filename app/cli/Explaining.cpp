#include "app/cli/Explaining.h"

#include "app/cli/Prose.h"
#include "core/base/JsonIo.h"
#include "core/base/Lists.h"
#include "core/system/Files.h"
#include "core/workflow/Reply.h"

#include <QCommandLineParser>

namespace gearcheck::cli {

Log Explaining::namedLog() const
{
    if (parser().positionalArguments().size() != 2)
        throw Failure::badInput(tr("explain takes one file."),
                                tr("Name a file that holds the error, or “-” for standard input."));
    return Log(Log::read(parser().positionalArguments()[1]));
}

ExitStatus Explaining::explain()
{
    const Log log = namedLog();
    const OwnExplanation own = parser().isSet("here") || parser().isSet("env")
                                   ? OwnExplanation::of(log, {parser().value("env")}, settings(), task())
                                   : OwnExplanation{Explanation::of(log, Catalog::current())};
    const Explanation& explanation = own.explanation;
    console().add(explanation);
    if (parser().isSet("reply")) {
        const QString reply = asReply(explanation, log);
        console().add({{"reply", reply}});
        console().say(reply);
        return Fine;
    }
    console().say(Prose::of(Findings{explanation.root()}).trimmed());
    for (const Message& message : explanation.implied)
        console().say("  " + message.text());
    if (explanation.findings.size() > 1)
        console().say(Prose::of(explanation.findings.mid(1)).mid(1));
    if (own.environment && firstWhere(explanation.findings, [&](const Finding& one) { return own.canFix(one); })) {
        console().add({{"fixable", own.environment->path}});
        console().say('\n' + tr("To fix it: gearcheck-cli fix --env \"%1\"").arg(shownPath(own.environment->path)));
    }
    if (own.needsWsl(explanation.root()))
        console().say('\n' + tr("To use the card through WSL2: gearcheck-cli wsl setup, with the framework's name"));
    return Fine;
}

} // namespace gearcheck::cli
