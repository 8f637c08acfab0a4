#include "app/cli/SessionOutput.h"

#include "app/cli/TextOutput.h"
#include "core/catalog/CompiledCatalog.h"
#include "core/platform/Files.h"
#include "core/setup/EnvironmentActions.h"
#include "core/setup/ReviewedAction.h"
#include "core/util/Lists.h"

namespace gearcheck::cli {
namespace {

// Null if the unpacked files have ruled a release out, so that the list has to be reviewed again.
const Environment* installOrRuleOut(const Context& context, SetupSession& session)
{
    try {
        return &session.install(context.settings, context.task);
    } catch (const Failure& failure) {
        if (!session.ruleOut(failure))
            throw;
        context.console.say('\n' + failure.message + '\n' +
                            Text::tr("Nothing was installed. Gearcheck is looking for other releases."));
        return nullptr;
    }
}

QString howToTake(const Remedy& remedy, const SetupSession& session)
{
    switch (remedy.kind) {
    case Remedy::Kind::OrdinaryIndex:
        return Text::tr("PyPI or its mirror has %1, which runs here. Add --ordinary-index to "
                        "install that instead.")
            .arg(remedy.subject);
    case Remedy::Kind::TrustIndexes:
        return Text::tr("For that, add --trust-project-indexes.");
    case Remedy::Kind::OlderPython: // the fix command has no --python
        return session.repair() ? QString() : Text::tr("For that, add --python %1.").arg(remedy.subject);
    case Remedy::Kind::SourceBuild:
        return (session.request().project ? Text::tr("For that, add --allow-source %1, or --trust-project.")
                                          : Text::tr("For that, add --allow-source %1."))
            .arg(remedy.packages.join(" --allow-source "));
    case Remedy::Kind::Accept:
        return Text::tr("To install it all the same, add --accept %1.").arg(remedy.subject);
    case Remedy::Kind::Builder:
        //: %1: a builder of wheels; %2: packages; %3: the builder's name on the command line
        return Text::tr("%1, a third party, should have ready wheels of %2. If you trust it, add --allow-builder %3.")
            .arg(CompiledCatalog::builtIn().builders.at(remedy.subject), remedy.packages.join(", "), remedy.subject);
    case Remedy::Kind::Toolchain:
        return session.repair() ? QString() : Text::tr("Add --nvcc, and Gearcheck supplies the compiler.");
    case Remedy::Kind::Wsl:
        return '\n' + Text::tr("Afterwards run the same command again. For WSL2, put wsl setup in place of install.");
    case Remedy::Kind::Today:
        break;
    }
    return {};
}

// Returns what the review found, or nothing after a dry run.
std::optional<Findings> installAsReviewed(const Context& context, SetupSession& session)
{
    const Plan shown = session.plan();
    for (;;) {
        const Review& review = session.review(context.settings, context.task);
        showIfReplaced(context, shown, review.plan);
        context.console.add(review);
        context.console.say(TextOutput::of(review));
        for (const Remedy& offer : session.buildersOnOffer())
            context.console.say('\n' + howToTake(offer, session));
        if (context.parser.isSet("lock-out"))
            review.lock.saveAs(absolutePath(context.parser.value("lock-out")));
        if (context.parser.isSet("dry-run"))
            return std::nullopt;
        context.confirm(Text::tr("Install?"));
        if (const Environment* installed = installOrRuleOut(context, session)) {
            const QString python =
                installed->location().inWsl() ? installed->interpreter : shownPath(installed->interpreter);
            context.console.add({{"installed", true}});
            context.console.say('\n' + Text::tr("Installed. Its Python is %1").arg(python) + '\n');
            return review.findings;
        }
    }
}

// If a fix cannot be installed, or the user declines it, the last test stands.
TestReport testAndFix(const Context& context, SetupSession session)
{
    TestReport report = session.test(context.settings, context.task);
    for (QStringList fixes; !(fixes = session.fixesFor(report.run)).isEmpty();) {
        context.console.say(TextOutput::of(report.run.findings).trimmed() + "\n\n" +
                            Message{"reason-project-fix", {fixes.join(", ")}}.text());
        const auto outcome = attempt([&] {
            session.tryFixes(fixes);
            installAsReviewed(context, session);
        });
        context.task.throwIfStopped();
        if (const Failure* failure = outcome.failure())
            report.run.findings << makeFinding("project-fix-failed", {fixes.join(", "), failure->message}, {},
                                               {failure->details});
        if (!outcome.value())
            break;
        report = session.test(context.settings, context.task);
    }
    return report;
}

void showHowToStart(const Context& context, const ImportProof& project, const Environment& environment)
{
    const Shell shell = usualShellOf(environment);
    const QString folder = environment.location().inWsl() ? project.folder : shownPath(project.folder);
    QStringList commands{activationCommand(environment, shell),
                         (shell == Shell::Cmd ? "cd /d " : "cd ") + quotedFor(shell, folder),
                         startCommand(project, shell)};
    commands.removeAll(QString());
    context.console.add({{"startCommands", commands}});
    context.console.say(
        TextOutput::list(project.start.isEmpty() ? Text::tr("To use it:") : Text::tr("To start it:"), commands).mid(1));
}

} // namespace

ExitStatus showPlan(const Context& context, const Plan& plan)
{
    context.console.add(plan);
    context.console.say(TextOutput::of(plan));
    return plan.route == Route::None ? FoundProblem : Fine;
}

void showIfReplaced(const Context& context, const Plan& shown, const Plan& resolved)
{
    if (resolved.summary() == shown.summary())
        return;
    context.console.say('\n' + Text::tr("This set takes its place:"));
    showPlan(context, resolved);
}

void askForConsent(const Context& context, SetupSession& session)
{
    if (session.fallsBackToCpu())
        throw Failure::refusal(
            Cause::NoGpu, Text::tr("There is no NVIDIA GPU to install for."),
            Text::tr("Add --cpu for the CPU-only build, or describe another machine with --gpu and --driver."));
    session.agreeTo({.all = context.parser.isSet("yes")});
    const QStringList builds = session.buildsAwaitingConsent();
    if (builds.isEmpty())
        return;
    if (!context.canAsk())
        throw Failure::badInput(Text::tr("There is no terminal on which to ask before installing."),
                                Text::tr("Add --yes. It also lets the build code of %1 run.").arg(builds.join(", ")));
    context.confirm(Text::tr("Let the build code of %1 run?").arg(builds.join(", ")));
    session.agreeTo({builds});
}

ExitStatus withRemedies(const Context& context, const SetupSession& session, const std::function<ExitStatus()>& work)
{
    try {
        return work();
    } catch (Failure& failure) {
        const QList<Remedy> remedies = session.remediesFor(failure);
        if (remedies.isEmpty())
            throw;
        const Remedy& best = remedies.first();
        if (best.kind == Remedy::Kind::OrdinaryIndex) {
            failure.hint.clear();
            context.console.add({{"alternatives", QList{best.plan}}});
        }
        for (const Remedy& remedy : remedies) {
            if (&remedy == &best || remedy.kind == Remedy::Kind::Builder)
                failure.hint = QString(failure.hint + ' ' + howToTake(remedy, session)).trimmed();
        }
        throw;
    }
}

ExitStatus reviewAndInstall(const Context& context, SetupSession& session)
{
    const bool dryRun = context.parser.isSet("dry-run");
    if (session.needsWsl())
        throw Failure::refusal(Cause::WindowsUnsupported, Text::tr("This set uses the GPU only on Linux."),
                               Text::tr("Use gearcheck-cli wsl setup in place of install, or add --native or --cpu."));
    askForConsent(context, session);
    if (!dryRun && !context.parser.isSet("yes") && !context.canAsk())
        throw Failure::badInput(Text::tr("There is no terminal on which to ask before installing."),
                                Text::tr("Add --yes to install, or --dry-run to see the packages."));
    return withRemedies(context, session, [&] {
        const auto findings = installAsReviewed(context, session);
        return findings ? showTests(context, testAndFix(context, session), session.installed(), *findings) : Fine;
    });
}

ExitStatus showTests(const Context& context, const TestReport& report, const std::optional<Environment>& environment,
                     const Findings& earlier)
{
    const TestRun& run = report.run;
    context.console.add(run);
    context.console.add({{"verdict", run.verdict()}, {"findings", run.findings + earlier}});
    context.console.say(TextOutput::of(report));
    if (const TestResult* imports = run.ofProject(); imports && environment && !run.failed())
        showHowToStart(context, imports->project.value_or(ImportProof()), *environment);
    if (run.failed() && environment && offersUndo(environment->path, context.settings, context.task)) {
        context.console.add({{"canUndo", true}});
        context.console.say('\n' +
                            Text::tr("To take back Gearcheck's last change there: gearcheck-cli undo --env \"%1\"")
                                .arg(shownPath(environment->path)));
    }
    return run.failed() ? FoundProblem : Fine;
}

} // namespace gearcheck::cli
