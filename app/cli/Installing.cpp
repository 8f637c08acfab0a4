#include "app/cli/Installing.h"

#include "app/cli/Prose.h"
#include "core/base/JsonIo.h"
#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/base/WslPath.h"
#include "core/install/Bundle.h"
#include "core/plan/Repair.h"
#include "core/system/Files.h"
#include "core/workflow/NextBuild.h"

#include <QCommandLineParser>

namespace gearcheck::cli {

void Installing::checkMayGoOn(const Plan& chosen, const Order& wanted, bool changesAnEnvironment) const
{
    if (chosen.route == Route::Wsl2 && changesAnEnvironment)
        throw Failure::refusal(Cause::WindowsUnsupported, tr("This set uses the card only on Linux."),
                               tr("Use gearcheck-cli wsl setup in place of install, or add --native or --cpu."));
    if (chosen.route == Route::Cpu && !wanted.request.cpu && firstWith(chosen.findings, &Finding::cause, Cause::NoGpu))
        throw Failure::refusal(
            Cause::NoGpu, tr("There is no NVIDIA card to install for."),
            tr("Add --cpu for the processor-only build, or describe another machine with --gpu and --driver."));
    if (parser().isSet("yes"))
        return;
    // Even to list a package that has no wheel, its own build code must run.
    const bool buildsToResolve = !chosen.sourceBuilds.isEmpty();
    if ((buildsToResolve || (changesAnEnvironment && !parser().isSet("dry-run"))) && !canAsk()) {
        throw Failure::badInput(
            tr("There is no terminal on which to ask before installing."),
            buildsToResolve
                ? tr("Add --yes. It also lets the build code of %1 run.").arg(chosen.sourceBuilds.join(", "))
                : tr("Add --yes to install, or --dry-run to see the packages."));
    }
    if (buildsToResolve &&
        !console().confirm(tr("Let the build code of %1 run?").arg(chosen.sourceBuilds.join(", ")), task().stop))
        throw Cancelled();
}

void Installing::showIfOther(const Plan& resolved, const Plan& shown)
{
    if (resolved.summary() == shown.summary())
        return;
    console().say('\n' + tr("This set takes its place:"));
    show(resolved);
}

ExitStatus Installing::carryOut(const Review& review)
{
    return carryOut(review, [&] { return gearcheck::install(review, task()); });
}

ExitStatus Installing::carryOut(const Review& review, const std::function<Environment()>& install)
{
    console().add(review);
    console().say(Prose::of(review));
    if (parser().isSet("lock-out"))
        review.lock.saveAs(absolutePath(parser().value("lock-out")));
    if (parser().isSet("dry-run"))
        return Fine;
    if (!parser().isSet("yes") && !console().confirm(tr("Install?"), task().stop))
        throw Cancelled();
    const Environment installed = install();
    console().add({{"installed", true}});
    console().say('\n' +
                  tr("Installed. Its Python is %1")
                      .arg(WslPath::parse(installed.path) ? installed.interpreter : shownPath(installed.interpreter)) +
                  '\n');
    return testIn(installed, review.findings);
}

ExitStatus Installing::withOffers(const Plan& chosen, const Order& wanted, const Machine& planned,
                                  const std::function<ExitStatus()>& work)
{
    try {
        return work();
    } catch (Failure& failure) {
        if (const auto offer = offerAfter(failure, chosen, wanted, planned)) {
            failure.hint =
                tr("Your ordinary package index has %1, which runs here. Add --ordinary-index to install that instead.")
                    .arg(offer->summary());
            console().add({{"alternatives", QList{*offer}}});
        } else if (failure.usersInput && !chosen.untrustedSources.isEmpty()) {
            failure.hint += ' ' + tr("For that, add --trust-project-indexes.");
        } else if (!failure.pythonThatFits.isEmpty()) {
            if (parser().positionalArguments().value(0) != "fix") // which takes no such option
                failure.hint += ' ' + tr("For that, add --python %1.").arg(failure.pythonThatFits);
        } else if (!failure.packageWithoutWheel.isEmpty()) {
            failure.hint += ' ' + tr("For that, add --allow-source %1.").arg(failure.packageWithoutWheel);
        }
        throw;
    }
}

ExitStatus Installing::installPlan(const Plan& chosen, const Order& wanted, const Target& target,
                                   const Machine& planned)
{
    checkMayGoOn(chosen, wanted, true);
    return withOffers(chosen, wanted, planned, [&] {
        const Review review = reviewOrder(chosen, wanted, planned, target, settings().sources, task());
        showIfOther(review.plan, chosen);
        return carryOut(review);
    });
}

std::optional<EnvironmentKind> Installing::namedKind() const
{
    const QString name = parser().value("kind");
    if (name.isEmpty())
        return std::nullopt;
    if (name != "venv" && name != "conda")
        throw Failure::badInput(tr("“%1” is not a kind of environment.").arg(name),
                                tr("Use --kind venv or --kind conda."));
    return name == "conda" ? EnvironmentKind::Conda : EnvironmentKind::Venv;
}

ExitStatus Installing::installLock(Target target)
{
    const QStringList choosing{"with", "project", "python", "cpu-only", "nvcc", "as-of"};
    if (parser().positionalArguments().size() > 1 || (parser().isSet("lock") && parser().isSet("bundle")) ||
        std::ranges::any_of(choosing, [&](const QString& name) { return parser().isSet(name); }))
        throw Failure::badInput(tr("A lock or a bundle already says what is installed."),
                                tr("Name one of them, and no packages or Python."));
    const Lock lock = parser().isSet("bundle") ? openBundle(parser().value("bundle"))
                                               : Lock::load(absolutePath(parser().value("lock")));
    requireSuited(lock, machine(), Catalog::current());
    if (!namedKind() && !target.existing)
        target.kind = lock.kind;
    checkMayGoOn(lock.plan, {}, true);
    console().say(lock.plan.summary());
    return carryOut(reviewLock(lock, target, settings().sources, task()));
}

ExitStatus Installing::bundle()
{
    if (!parser().isSet("to"))
        throw Failure::badInput(tr("No folder was named for the bundle."), tr("Add --to with a new folder."));
    const QString folder = absolutePath(parser().value("to"));
    const Order wanted = order();
    const Machine planned = machine();
    const Plan chosen = planOrder(wanted, planned);
    if (show(chosen) != Fine)
        return FoundProblem;
    checkMayGoOn(chosen, wanted, false);
    const EnvironmentKind kind =
        chosen.conda.isEmpty() ? namedKind().value_or(EnvironmentKind::Venv) : EnvironmentKind::Conda;
    return withOffers(chosen, wanted, planned, [&] {
        Lock lock;
        const Findings notes = resolveFirstOnIndex(chosen, wanted, planned, [&](const Plan& tried) {
            lock = reviewBundle(tried, kind, planned, folder, settings().sources, task());
        });
        Plan resolved = lock.plan;
        resolved.findings += notes;
        showIfOther(resolved, chosen);
        if (!parser().isSet("dry-run"))
            lock = writeBundle(lock, folder, settings().sources, task());
        console().add({{"lock", parseJson(lock.text())}, {"bundle", folder}});
        console().say('\n' +
                      tr("%1 files, %2.").arg(lock.packages.files().size()).arg(Units::bytes(lock.packages.size())));
        if (!parser().isSet("dry-run"))
            console().say(
                tr("Copy %1 to the other computer, and run there: gearcheck-cli install --bundle FOLDER --env FOLDER")
                    .arg(shownPath(folder)));
        return Fine;
    });
}

ExitStatus Installing::install()
{
    const std::optional<EnvironmentKind> kind = namedKind();
    Target target = chooseTarget(namedEnvironment(), kind);
    if (parser().isSet("lock") || parser().isSet("bundle"))
        return installLock(target);
    const Order wanted = orderForTarget(order(), target);
    const Machine planned = machine();
    const Plan chosen = planOrder(wanted, planned);
    if (show(chosen) != Fine)
        return FoundProblem;
    if (!kind && !target.existing && !chosen.conda.isEmpty())
        target.kind = EnvironmentKind::Conda;
    return installPlan(chosen, wanted, target, planned);
}

ExitStatus Installing::fix()
{
    const Check before = checkMachine(description(), {namedEnvironment()}, settings(), task());
    const Environment& environment = before.machine.environments.first();
    const Repair repair = planRepair(environment, request(), before.machine, Catalog::current());
    const Findings remains =
        keptWhere(before.findings, [](const Finding& finding) { return finding.subject.env.isEmpty(); }) +
        repair.remains;
    const ExitStatus whatRemains = worstSeverity(remains) == Severity::Error ? FoundProblem : Fine;
    console().add({{"way", repair.way}, {"clears", repair.clears}, {"remains", remains}, {"findings", remains}});
    console().say(Prose::of(repair, environment, remains));
    if (repair.way == Repair::Way::Nothing)
        return whatRemains;
    if (show(repair.plan) != Fine)
        return FoundProblem;
    if (repair.way == Repair::Way::ProjectLines) {
        console().add({{"projectLines", repair.projectLines}});
        console().say('\n' + repair.projectLines);
        return FoundProblem;
    }
    if (!description().snapshotFile.isEmpty()) // its files are on another computer
        return whatRemains;
    const auto kind =
        repair.plan.conda.isEmpty() && !environment.isConda() ? EnvironmentKind::Venv : EnvironmentKind::Conda;
    const QString copy =
        parser().isSet("to") ? parser().value("to") : freshFolder(repair.plan.frameworks.first().name + "-repaired");
    const Target target = repair.way == Repair::Way::Copy ? newTarget(copy, kind) : existingTarget(environment.path);
    return std::max(installPlan(repair.plan, {repair.request}, target, before.machine), whatRemains);
}

} // namespace gearcheck::cli
