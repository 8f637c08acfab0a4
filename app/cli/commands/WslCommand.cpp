#include "app/cli/Commands.h"
#include "app/cli/CommonOptions.h"
#include "app/cli/SessionOutput.h"
#include "app/cli/TextOutput.h"
#include "core/setup/WslHost.h"
#include "core/setup/WslServer.h"
#include "core/util/Lists.h"
#include "core/wsl/Heartbeat.h"
#include "core/wsl/Probe.h"
#include "core/wsl/Steps.h"

namespace gearcheck::cli {
namespace {

void showWslStatus(const Context& context, const wsl::Status& status)
{
    const QStringList marks{Text::tr("done"), Text::tr("next"), Text::tr("stuck"), Text::tr("later")};
    QList<QStringList> rows = transformed(wsl::checklist(status), [&](const wsl::Milestone& one) {
        return QStringList{marks[static_cast<int>(one.mark)], one.title};
    });
    for (const wsl::Distribution& one : status.distributions)
        rows << QStringList{one.wsl2 ? "WSL2" : "WSL1", one.name};
    context.console.add(status);
    if (status.state != wsl::State::NotWindows)
        context.console.say(TextOutput::table(rows));
}

Failure stoppedAt(const wsl::Status& status)
{
    Failure failure = status.finding().asFailure();
    const bool needsPerson = wsl::nextStep(status).isEmpty() || status.state == wsl::State::FirstRun;
    if (status.state != wsl::State::NotWindows)
        failure.hint += ' ' + (needsPerson ? Text::tr("Then run the same command again.")
                                           : Text::tr("With --yes and without --dry-run, Gearcheck does that."));
    return failure;
}

wsl::Client makeWslReady(const Context& context, const wsl::Status& first)
{
    const auto agrees = [&](const wsl::Status& status) {
        const bool needsPerson = status.state == wsl::State::FirstRun;
        if (context.parser.isSet("dry-run") || (!context.canAsk() && (needsPerson || !context.parser.isSet("yes"))))
            return false;
        context.console.say(TextOutput::of(Findings{status.finding()}));
        context.confirm(wsl::nextStep(status) + '?');
        return true;
    };
    const auto show = [&](const wsl::Status& status) { showWslStatus(context, status); };
    const wsl::Status last = wsl::takeSteps(first, show, agrees, context.task);
    if (last.state != wsl::State::Ready)
        throw stoppedAt(last);
    return wsl::Client(last);
}

ExitStatus setUpInWsl(const Context& context)
{
    context.settings.requireLoaded();
    SetupSession session = requestedSession(context, context.operands.mid(1));
    if (showPlan(context, session.plan()) != Fine)
        return FoundProblem;
    const QString folder = context.parser.value("env");
    const wsl::Status status =
        wsl::Status::read(context.parser.isSet("distribution") ? context.parser.value("distribution")
                                                               : Location::parse(folder).distribution);
    const Findings cautions = cautionsBeforeWsl(status, session.request(), session.plan(), session.machine());
    context.console.add({{"cautions", cautions}});
    if (session.needsWsl())
        context.console.say('\n' + whatWslIs(session.plan()) + TextOutput::of(cautions));
    if (status.state != wsl::State::NotWindows)
        askForConsent(context, session);

    const wsl::Client client = makeWslReady(context, status);
    const wsl::ProbeResult probed = wsl::probe(client, context.settings, context.task);
    if (probed.card.isEmpty() && !session.machine().described && !session.request().packages.cpu)
        throw probed.findings.first().asFailure();
    session.useHost(std::make_shared<WslHost>(client, probed.distribution));
    session.chooseTarget({folder.isEmpty() ? session.suggestFolder(context.task) : folder, kindFrom(context)});
    const ExitStatus result = reviewAndInstall(context, session);
    context.console.add({{"windowsFiles", probed.distribution.windowsFiles}});
    context.console.say('\n' + probed.distribution.whereFilesAre());
    return result;
}

ExitStatus serveWindows(const Context& context)
{
    wsl::Heartbeat heartbeat(context.task.stop);
    Json request = heartbeat.takeRequest();
    request["recovered"] = context.console.hasRecovered(request.value("folder", QString()));
    Task held = context.task;
    held.stop = heartbeat.stop();
    context.console.add({{"answer", handleClientRequest(request, context.settings, held)}});
    return Fine;
}

ExitStatus runWsl(const Context& context)
{
    const QStringList& words = context.operands;
    if (words.value(0) == "setup")
        return setUpInWsl(context);
    if (words == QStringList{"inside"})
        return serveWindows(context);
    if (words != QStringList{"status"})
        throw Failure::badInput(Text::tr("That is not something that wsl does."),
                                Text::tr("Use wsl status, or wsl setup SPEC."));
    const wsl::Status status = wsl::Status::read(context.parser.value("distribution"));
    showWslStatus(context, status);
    context.console.add({{"findings", Findings{status.finding()}}});
    context.console.say(TextOutput::of(Findings{status.finding()}));
    return Fine;
}

} // namespace

CommandSpec wslCommand()
{
    return {.name = "wsl",
            .operands = "…",
            .summary =
                Text::tr("status: show how far WSL2 is set up. setup SPEC…: set it up, then install and test there."),
            .options = Options{{"distribution", Text::tr("The WSL distribution to use, or the Ubuntu release to add."),
                                "NAME"}} +
                       kindOption() + lockOutOption() + confirmationOptions() + requestOptions() + environmentOption(),
            .examples = {"wsl status", "wsl setup jax"},
            .offline = true,
            .run = runWsl};
}

} // namespace gearcheck::cli
