#include "core/workflow/Prove.h"

#include "core/base/Lists.h"
#include "core/compat/Fit.h"
#include "core/diagnose/Rules.h"
#include "core/history/Approvals.h"
#include "core/machine/Environments.h"
#include "core/machine/Examination.h"
#include "core/smoke/FrameworkTest.h"
#include "core/smoke/KernelTest.h"
#include "core/workflow/Check.h"
#include "core/workflow/Handoff.h"

#include <QCoreApplication>

namespace gearcheck {
namespace {

struct ProveText {
    Q_DECLARE_TR_FUNCTIONS(ProveText)
};

const TestResult* testOf(const Gpu& gpu, const TestRun& cards)
{
    return firstWith(cards.tests, &TestResult::device, QString("cuda:%1").arg(gpu.cudaIndex));
}

TestRun testOnEachCard(const Environment& environment, const InstalledFramework& framework, FrameworkTrial trial,
                       const TestRun& cards, const Machine& machine, const Task& task)
{
    const Catalog& catalog = Catalog::current();
    // Only cards that computed correctly are worth giving to a framework.
    const QList<Gpu> sound =
        keptWhere(machine.gpus, [&](const Gpu& gpu) { return testOf(gpu, cards) && testOf(gpu, cards)->passed(); });
    if (sound.isEmpty() || framework.cpuOnly)
        return testFramework(environment, trial, task);

    const Stack stack = stackOf(framework, machine.os, catalog);
    const auto fits = [&](const Gpu& gpu) { return fitOf(stack, gpu, machine, catalog).runs(); };
    const QList<Gpu> fitting = keptWhere(machine.gpus, [&](const Gpu& gpu) { return testOf(gpu, cards) && fits(gpu); });
    if (!fitting.isEmpty() && std::ranges::none_of(sound, fits))
        return {{{.name = trial.name + "-matmul",
                  .framework = trial.title,
                  .device = testOf(fitting.first(), cards)->device,
                  .card = fitting.first().shortName(),
                  .couldNotTell = true}}};
    TestRun run;
    for (const Gpu& gpu : sound) {
        trial.gpu = gpu;
        trial.steady = testOf(gpu, cards)->steady;
        trial.busy = testOf(gpu, cards)->busy;
        const Fit fit = fitOf(stack, gpu, machine, catalog);
        trial.compilesFirst = fit.kind == Fit::Kind::RunsThroughPtx || fit.compilesSome;
        // A build made for some of the cards is not at fault for the one that its plan left out.
        if (fits(gpu) || fitting.isEmpty())
            run = run + testFramework(environment, trial, task);
        else
            run.findings << makeFinding("plan-card-left-out", {gpu.shortName()},
                                        {environment.path, framework.name, gpu.name});
        if (firstWhere(std::as_const(run.findings),
                       [](const Finding& one) { return one.message.id == "framework-cards-hidden"; }))
            break;
    }
    // The environment shows only cards that could not be tested.
    if (!run.tests.isEmpty() && !run.failed() && std::ranges::none_of(run.tests, &TestResult::passed))
        run.tests.first().couldNotTell = true;
    return run;
}

// What the files show explains a failure better than the framework's own error does, so it comes first. A failure
// with no known cause then becomes its evidence, since its general advice would mislead.
Findings explainedBy(Findings inFiles, const Findings& ofTests)
{
    Findings others;
    for (const Finding& failure : ofTests) {
        const auto reason = std::ranges::find_if(inFiles, [&](const Finding& finding) {
            return finding.severity == Severity::Error && finding.subject.framework == failure.subject.framework;
        });
        if (reason != inFiles.end() && isUnexplained(failure))
            reason->evidence += failure.evidence;
        else
            others << failure;
    }
    return inFiles + others;
}

// The driver is tested there too, since Linux reaches it another way.
TestRun testInWsl(const Environment& environment, const WslPath& place, const Machine& machine,
                  const Settings& settings, const Task& task)
{
    try {
        TestRun run = Handoff::to(place.distribution, settings).test(place.path, task);
        const bool hasCard = !diagnoseCardAndDriver(machine);
        if (run.tests.value(0).device == "none" && run.findings.value(0).cause != Cause::WslDriver) {
            // Linux's own advice, to install a driver, would do harm there.
            run.findings.removeFirst();
            run.tests.first().status = TestStatus::Skipped;
            if (hasCard && std::ranges::none_of(environment.frameworks, &InstalledFramework::cpuOnly)) {
                run.findings.prepend(makeFinding("wsl-card-unseen", {}, {environment.path}));
                run.tests.first().status = TestStatus::Failed;
            }
        }
        return run;
    } catch (const Failure& failure) {
        return {{{.name = "driver-kernel", .device = "none", .couldNotTell = true}},
                {makeFinding("wsl-not-tested", {environment.name}, {environment.path},
                             {failure.message, failure.hint, failure.details})}};
    }
}

} // namespace

TestRun testCards(const Machine& machine, const Settings& settings, const Task& task)
{
    if (const auto fault = diagnoseCardAndDriver(machine)) {
        const TestStatus status = fault->severity == Severity::Error ? TestStatus::Failed : TestStatus::Skipped;
        return {{{.name = "driver-kernel", .device = "none", .status = status}}, {*fault}};
    }
    TestRun run;
    for (const Gpu& gpu : machine.gpus) {
        if (gpu.cudaIndex < 0)
            continue;
        task.report({Step::Test, ProveText::tr("Running the test kernels on the %1").arg(gpu.shortName())});
        run = run + testKernel(gpu, settings.driverTimeLimit(), task);
    }
    addProcessorSpeeds(run, task);
    return run;
}

TestRun testEnvironment(const Environment& environment, const TestRun& cards, const Machine& machine,
                        const Settings& settings, const Task& task)
{
    if (const auto inWsl = WslPath::parse(environment.path))
        return testInWsl(environment, *inWsl, machine, settings, task);
    const Catalog& catalog = Catalog::current();
    TestRun run;
    if (environment.frameworks.isEmpty())
        run.findings << makeFinding("framework-absent", {environment.name}, {environment.path});
    for (const InstalledFramework& framework : environment.frameworks) {
        // The first import compiles thousands of files, perhaps under a virus scanner.
        const FrameworkTrial trial{.name = framework.name,
                                   .title = catalog.titleOf(framework.name),
                                   .timeLimit = 10 * settings.driverTimeLimit()};
        task.report({Step::Test, ProveText::tr("Testing %1 in “%2”").arg(trial.title, environment.name)});
        run = run + testOnEachCard(environment, framework, trial, cards, machine, task);
    }
    const auto matters = [&](const Finding& finding) {
        return finding.cause == Cause::CpuBuild || (run.failed() && finding.severity != Severity::Info);
    };
    run.findings = explainedBy(keptWhere(diagnoseEnvironment(environment, machine, catalog), matters), run.findings);
    return run;
}

Proof runTests(const std::optional<Environment>& environment, const Settings& settings, const Task& task)
{
    const Findings unapproved = environment ? approve(*environment, task) : Findings();
    const Machine machine = observeComputer(settings, task);
    Record record = Record::of(Record::Kind::Test, machine);
    const bool inWsl = environment && WslPath::parse(environment->path);
    if (!inWsl)
        record.cards = testCards(machine, settings, task);
    if (environment) {
        Environment examined = *environment;
        if (examined.kind != EnvironmentKind::System && !inWsl) {
            examined = requireEnvironment(environment->path);
            examineEnvironment(examined, SearchPaths::ofThisProcess({}, task));
        }
        const TestRun run = testEnvironment(examined, record.cards, machine, settings, task);
        // A pass on the processor replaces one on a card as the last good state only where the build has no CUDA.
        const bool lostCard = !History::read().leftTheCard(examined.path, run).isEmpty() &&
                              std::ranges::none_of(examined.frameworks, &InstalledFramework::cpuOnly);
        record.environments << EnvironmentRecord::of(examined,
                                                     run.passed() && !record.cards.couldNotTell() && !lostCard, run);
    }
    TestRun run = record.allTests();
    run.findings += History::add(record) + unapproved;
    const History history = History::read();
    run.findings += history.findings;
    return {run, history.chartsFor(run)};
}

} // namespace gearcheck
