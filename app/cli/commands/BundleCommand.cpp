#include "app/cli/Commands.h"
#include "app/cli/CommonOptions.h"
#include "app/cli/SessionOutput.h"
#include "app/cli/TextOutput.h"
#include "core/install/Bundle.h"
#include "core/platform/Files.h"

namespace gearcheck::cli {
namespace {

ExitStatus runBundle(const Context& context)
{
    if (!context.parser.isSet("to"))
        throw Failure::badInput(Text::tr("No folder was named for the bundle."),
                                Text::tr("Add --to with a new folder."));
    const QString folder = absolutePath(context.parser.value("to"));
    SetupSession session = requestedSession(context, context.operands);
    if (showPlan(context, session.plan()) != Fine)
        return FoundProblem;
    askForConsent(context, session);
    return withRemedies(context, session, [&] {
        Lockfile lock = session.reviewForBundle(folder, kindFrom(context), context.settings, context.task);
        context.console.add(lock.plan);
        if (lock.plan.summary() == session.plan().summary())
            context.console.say(TextOutput::of(lock.plan.findings.mid(session.plan().findings.size())));
        showIfReplaced(context, session.plan(), lock.plan);
        if (!context.parser.isSet("dry-run"))
            lock = writeBundle(lock, folder, context.settings.sources, context.task);
        context.console.add({{"lock", parseJson(lock.text())}, {"bundle", folder}});
        context.console.say(
            //: %1: a number; %2: their size
            '\n' + Text::tr("%1 files, %2.").arg(lock.packages.files().size()).arg(Units::bytes(lock.packages.size())));
        if (!context.parser.isSet("dry-run"))
            context.console.say(
                Text::tr(
                    "Copy %1 to the other computer, and run there: gearcheck-cli install --bundle FOLDER --env FOLDER")
                    .arg(shownPath(folder)));
        return Fine;
    });
}

} // namespace

CommandSpec bundleCommand()
{
    return {.name = "bundle",
            .operands = "SPEC…",
            .summary = Text::tr("Download the packages and Python into a folder, to install elsewhere."),
            .options = Options{{"to", Text::tr("The folder for the bundle."), "DIR"}} + kindOption() +
                       confirmationOptions() + requestOptions(),
            .examples = {"bundle torch --gpu sm_86 --os windows --to set"},
            .run = runBundle};
}

} // namespace gearcheck::cli
