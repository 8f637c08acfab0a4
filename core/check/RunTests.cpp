#include "core/check/RunTests.h"

#include "core/advice/Advice.h"
#include "core/check/Check.h"
#include "core/diagnose/Fit.h"
#include "core/diagnose/Rules.h"
#include "core/environments/EnvironmentReader.h"
#include "core/environments/Examination.h"
#include "core/history/Approvals.h"
#include "core/lockfile/Lockfile.h"
#include "core/packages/Packages.h"
#include "core/restore/EarlierStates.h"
#include "core/restore/Restore.h"
#include "core/smoke/KernelTest.h"
#include "core/smoke/PackageTest.h"
#include "core/smoke/ProjectImports.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

namespace gearcheck {
namespace {

const TestResult* testOf(const Gpu& gpu, const TestRun& cards)
{
    return findBy(cards.tests, &TestResult::device, QString("cuda:%1").arg(gpu.cudaIndex));
}

TestRun testOnEachCard(const Environment& environment, const InstalledFramework& framework,
                       FrameworkTestOptions options, const TestRun& cards, const Machine& machine, const Task& task)
{
    const Catalog& catalog = Catalog::current();
    // Frameworks are tested only on GPUs that passed the kernel test.
    const QList<Gpu> sound =
        filtered(machine.gpus, [&](const Gpu& gpu) { return testOf(gpu, cards) && testOf(gpu, cards)->passed(); });
    if (sound.isEmpty() || framework.cpuOnly)
        return testFramework(environment, options, task);

    const CudaBuildInfo stack = buildInfoOf(framework, machine.os, catalog);
    const auto fits = [&](const Gpu& gpu) { return fitOf(stack, gpu, machine, catalog).runs(); };
    const QList<Gpu> fitting = filtered(machine.gpus, [&](const Gpu& gpu) { return testOf(gpu, cards) && fits(gpu); });
    if (!fitting.isEmpty() && std::ranges::none_of(sound, fits))
        return {{{.name = options.name + "-matmul",
                  .framework = options.title,
                  .device = testOf(fitting.first(), cards)->device,
                  .card = fitting.first().shortName(),
                  .couldNotTell = true}}};
    TestRun run;
    for (const Gpu& gpu : sound) {
        options.gpu = gpu;
        options.steady = testOf(gpu, cards)->steady;
        options.busy = testOf(gpu, cards)->busy;
        const Fit fit = fitOf(stack, gpu, machine, catalog);
        options.compilesFirst = fit.kind == Fit::Kind::RunsThroughPtx || fit.compilesSome;
        // A build planned for some of the GPUs is not at fault on one that its plan left out.
        if (fits(gpu) || fitting.isEmpty())
            run = run + testFramework(environment, options, task);
        else
            run.findings << makeFinding("plan-card-left-out", {gpu.shortName()},
                                        {environment.path, framework.name, gpu.name});
        if (findIf(std::as_const(run.findings),
                   [](const Finding& one) { return one.message.id == "framework-cards-hidden"; }))
            break;
    }
    // The environment sees only GPUs that could not be tested.
    if (!run.tests.isEmpty() && !run.failed() && std::ranges::none_of(run.tests, &TestResult::passed))
        run.tests.first().couldNotTell = true;
    return run;
}

// The catalog's names of the GPU packages that the user asked for, or that nothing else requires. A mere dependency may
// be there for other GPUs, or for a feature that is never used.
QStringList packagesToTest(const Environment& environment, const Plan& installed)
{
    const QList<Requirement> requested = transformed(installed.requested, Requirement::of);
    QStringList names;
    for (const Package& package : environment.packages) {
        const Extra* extra = Catalog::current().extra(package.name);
        const QString name = extra ? extra->name : package.name;
        const auto requiresIt = [&](Package other) {
            readMetadata(other);
            return findBy(requirementsOf(other), &Requirement::name, package.name) != nullptr;
        };
        if (hasPackageTest(name) &&
            (findBy(requested, &Requirement::name, package.name) || !findIf(environment.packages, requiresIt)))
            names << name;
    }
    return names;
}

// Each runs on the newest GPU that passed so far, or on the CPU if the set was made for that.
TestRun testPackages(const Environment& environment, const TestRun& earlier, const Machine& machine,
                     const Settings& settings, const Task& task)
{
    FrameworkTestOptions options{.timeLimit = 10 * settings.driverTimeLimit()};
    const auto lock = attempt([&] { return Lockfile::ofEnvironment(environment.path); }).valueOr(std::nullopt);
    const Plan installed = lock.value_or(Lockfile()).plan;
    for (const Gpu& gpu : installed.route == Route::Cpu ? QList<Gpu>() : machine.gpus) {
        if (testOf(gpu, earlier) && testOf(gpu, earlier)->passed() &&
            gpu.capability > options.gpu.value_or(Gpu()).capability)
            options.gpu = gpu;
    }
    TestRun run;
    for (const QString& name : packagesToTest(environment, installed)) {
        options.name = options.title = name;
        //: %1: a framework or a package; %2: an environment's name
        task.report({Step::Test, Text::tr("Testing %1 in “%2”").arg(name, environment.name)});
        run = run + testPackage(environment, options, task);
    }
    return run;
}

// Findings from the files explain a failure better than the framework's own error, so they come first. A failure
// with no known cause then becomes their evidence, since its generic advice would mislead.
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

// The driver is tested inside WSL too, since Linux accesses it differently.
TestRun testInWsl(const Environment& environment, const std::optional<wsl::Client>& given, const Machine& machine,
                  const Settings& settings, const Task& task)
{
    try {
        const wsl::Client client = given ? *given : wsl::Client::to(environment.location().distribution);
        auto run = client.ask("test", {{"folder", environment.location().path}}, settings, task).get<TestRun>();
        run.findings = client.locate(run.findings);
        const bool hasCard = !diagnoseCardAndDriver(machine);
        if (run.tests.value(0).device == "none" && run.findings.value(0).cause != Cause::WslDriver) {
            // The usual Linux advice, to install a driver, is harmful in WSL.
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
        task.report({Step::Test, Text::tr("Running the test kernels on the %1").arg(gpu.shortName())});
        run = run + testKernel(gpu, settings.driverTimeLimit(), task);
    }
    addProcessorSpeeds(run, task);
    return run;
}

TestRun testEnvironment(const Environment& environment, const TestRun& cards, const Machine& machine,
                        const Settings& settings, const Task& task)
{
    if (environment.location().inWsl())
        return testInWsl(environment, std::nullopt, machine, settings, task);
    const Catalog& catalog = Catalog::current();
    TestRun run;
    for (const InstalledFramework& framework : environment.frameworks) {
        // The first import compiles thousands of files, perhaps under a virus scanner.
        const FrameworkTestOptions options{.name = framework.name,
                                           .title = catalog.titleOf(framework.name),
                                           .timeLimit = 10 * settings.driverTimeLimit()};
        task.report({Step::Test, Text::tr("Testing %1 in “%2”").arg(options.title, environment.name)});
        run = run + testOnEachCard(environment, framework, options, cards, machine, task);
    }
    if (!run.failed()) // its packages would only fail for the same reason
        run = run + testPackages(environment, environment.frameworks.isEmpty() ? cards : run, machine, settings, task);
    if (!run.failed())
        run = run + testProjectImports(environment, 10 * settings.driverTimeLimit(), task);
    if (run.tests.isEmpty() && environment.frameworks.isEmpty())
        run.findings << makeFinding("framework-absent", {environment.name}, {environment.path});
    const auto matters = [&](const Finding& finding) {
        // A short computation need not reach the part of a package that the driver cannot run.
        return finding.cause == Cause::CpuBuild || finding.message.id == "extension-part-needs-driver" ||
               (run.failed() && finding.severity != Severity::Info);
    };
    run.findings = explainedBy(filtered(diagnoseEnvironment(environment, machine, catalog), matters), run.findings);
    if (run.failed() && environment.mayBeChanged())
        run.findings += wayBackFor(environment);
    return run;
}

TestReport runTests(const std::optional<Environment>& environment, const Settings& settings, const Task& task,
                    const std::optional<wsl::Client>& client)
{
    const Findings unapproved = environment ? approve(*environment, task) : Findings();
    Machine machine = observeComputer(settings, task);
    Record record = Record::of(Record::Kind::Test, machine);
    const bool inWsl = environment && environment->location().inWsl();
    if (!inWsl)
        record.cards = testCards(machine, settings, task);
    if (environment) {
        Environment examined = *environment;
        if (!examined.isSystemPython() && !inWsl) {
            examined = requireEnvironment(environment->path);
            examineEnvironment(examined, SearchPaths::ofThisProcess({}, task));
        }
        const TestRun run = inWsl ? testInWsl(examined, client, machine, settings, task)
                                  : testEnvironment(examined, record.cards, machine, settings, task);
        // A pass on the CPU replaces a pass on a GPU as the last good state only if the build has no CUDA.
        const bool lostCard = !History::read().frameworksThatLostGpu(examined.path, run).isEmpty() &&
                              std::ranges::none_of(examined.frameworks, &InstalledFramework::cpuOnly);
        record.environments << EnvironmentRecord::of(examined,
                                                     run.passed() && !record.cards.couldNotTell() && !lostCard, run);
        noteTested(examined, record.environments.last().sound, task);
        machine.environments = {examined};
    }
    TestRun run = record.allTests();
    run.findings = withAdvice(run.findings, machine) + History::add(record) + unapproved;
    const History history = History::read();
    run.findings += history.findings;
    return {run, history.chartsFor(run)};
}

} // namespace gearcheck
