#include "core/smoke/FrameworkTest.h"

#include "core/explain/Explanation.h"
#include "core/platform/Files.h"
#include "core/platform/SessionPlatform.h"
#include "core/smoke/FrameworkFault.h"
#include "core/smoke/SmokeScripts.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"

#include <QFileInfo>

namespace gearcheck {
namespace {

// An editable install has no folder beside its metadata, and rightly loads from elsewhere.
bool isAnotherCopy(const QString& loadedFile, const Package* installed)
{
    if (!installed || loadedFile.isEmpty())
        return false;
    const QString ownFile = QFileInfo(installed->metadataFolder).path() + '/' + installed->name + "/__init__.py";
    return QFileInfo::exists(ownFile) && !isSameFile(ownFile, loadedFile);
}

// Turns one run of smoke.py into tests and findings.
class ScriptReading {
public:
    ScriptReading(const Environment& environment, const FrameworkTestOptions& options, ProcessResult python)
        : m_environment(environment), m_options(options), m_python(std::move(python)), m_report(m_python.mergedReport())
    {}

    TestRun read()
    {
        const QString loadedFrom = m_report.value("loadedFrom", QString());
        if (isAnotherCopy(loadedFrom, m_environment.package(m_options.name))) {
            fail("matmul", "framework-elsewhere", "import", loadedFrom);
        } else if (m_report.contains("hidden")) {
            readHiddenCard();
        } else if (m_python.succeeded() && m_report.contains("needsCard")) {
            add("matmul").device = "none";
        } else {
            for (const char* check : {"matmul", "conv", "kernel", "train"})
                readCheck(check);
            if (!m_report.contains("done"))
                readSuddenEnd();
        }
        if (!m_run.tests.isEmpty()) {
            readField(m_report, "rates", m_run.tests.first().rates);
            readField(m_report, "processorRates", m_run.tests.first().processorRates);
            readField(m_report, "libraries", m_run.tests.first().libraries);
        }
        return m_run;
    }

    // A workaround that might make a failed run pass: "preload", or a variable with its value. Empty if there is none.
    QString help() const
    {
        const bool tried = m_python.end != ProcessResult::End::TimedOut && (m_run.failed() || m_run.couldNotTell());
        return tried ? m_report.value("help", QString()) : QString();
    }

private:
    void readHiddenCard()
    {
        const Gpu gpu = m_options.gpu.value_or(Gpu());
        const bool all = m_report.at("hidden") == "all";
        m_run.findings << makeFinding(all ? "framework-cards-hidden" : "framework-card-hidden",
                                      all ? QStringList{m_options.title}
                                          : QStringList{m_options.title, gpu.shortName()},
                                      {m_environment.path, m_options.name, gpu.name},
                                      {"CUDA_VISIBLE_DEVICES=" + m_report.value("visibleDevices", QString())});
        add("matmul").status = all ? TestStatus::Failed : TestStatus::Skipped;
    }

    TestResult& add(const QString& check)
    {
        const auto& gpu = m_options.gpu;
        const QString name = m_options.name + '-' + check;
        if (const auto found = std::ranges::find(m_run.tests, name, &TestResult::name); found != m_run.tests.end())
            return *found;
        return m_run.tests.emplace_back(TestResult{.name = name,
                                                   .framework = m_options.title,
                                                   .device = gpu ? QString("cuda:%1").arg(gpu->cudaIndex) : "cpu",
                                                   .card = gpu ? gpu->shortName() : QString(),
                                                   .steady = m_options.steady && !platform::isOnBattery()});
    }

    void fail(const QString& check, const char* message, const QString& step, const QString& detail)
    {
        constexpr qsizetype longestEvidence = 4000;
        const Finding finding =
            makeFinding(message, {m_options.title, stepArgument(step)},
                        {m_environment.path, m_options.name, m_options.gpu ? m_options.gpu->name : QString()},
                        {detail, m_python.errors.trimmed().right(longestEvidence)});
        add(check).endWith(finding);
        // One cause often fails every later check.
        if (!findIf(std::as_const(m_run.findings), [&](const Finding& other) { return other.message.id == message; }))
            m_run.findings << finding;
    }

    void failBy(const QString& check, const char* otherwise, const QString& step, const QString& detail)
    {
        auto shown = diagnoseOutput(detail);
        shown = shown ? shown
                      : diagnoseOutput(m_python.errors + '\n' + detail,
                                       Severity::Warning); // it did fail, so a likely cause counts
        // Without a GPU, a CUDA build's complaints about the driver explain nothing.
        if (!m_options.gpu && m_report.value("step", "") != "import")
            shown.reset();
        const char* message = shown ? testMessageFor(shown->cause) : nullptr;
        if (shown && !message && shown->severity == Severity::Error &&
            !findBy(std::as_const(m_run.findings), &Finding::cause, shown->cause)) {
            shown->subject = {m_environment.path, m_options.name};
            m_run.findings << *shown;
        }
        fail(check, message ? message : otherwise, step, detail);
    }

    void readCheck(const char* check)
    {
        const Json outcome = m_report.value(check, Json::object());
        const QString status = outcome.value("status", QString("absent"));
        const QString detail = outcome.value("detail", QString());
        if (status == "passed") {
            add(check).status = TestStatus::Passed;
            add(check).cudnn =
                m_options.gpu && QLatin1String(check) == "conv" ? m_report.value("cudnn", QString()) : QString();
        } else if (status == "wrong") {
            fail(check, "framework-wrong", check, detail);
        } else if (status != "absent") {
            failBy(check, status == "fallback" ? "framework-fallback" : "framework-error", check, detail);
        }
    }

    void readSuddenEnd()
    {
        const QString step = m_report.value("step", QString("import"));
        const QString check = QStringList{"conv", "kernel", "train"}.contains(step) ? step : "matmul";
        if (m_python.end == ProcessResult::End::TimedOut) {
            const bool mayBeSlow =
                step == "kernel" || (step != "import" && (m_options.compilesFirst || !m_options.steady));
            fail(check, mayBeSlow ? "framework-slow" : "framework-hung", step, {});
        } else if (step == "import") {
            failBy(check, "framework-import", step, {});
        } else {
            const bool raised = step == "start" && m_python.end == ProcessResult::End::Exited && m_python.exitCode == 1;
            const char* unexplained = m_options.gpu ? "framework-no-card" : "framework-error";
            failBy(check, raised ? unexplained : "framework-aborted", step, {});
        }
    }

    const Environment& m_environment;
    const FrameworkTestOptions& m_options;
    ProcessResult m_python;
    Json m_report;
    TestRun m_run;
};

// Reports the checks of the run without activation as a single test.
TestRun asUnactivatedTest(TestRun run, const Environment& environment, const FrameworkTestOptions& options)
{
    const TestResult* fault = findBy(std::as_const(run.tests), &TestResult::status, TestStatus::Failed);
    fault = fault ? fault : findBy(std::as_const(run.tests), &TestResult::couldNotTell, true);
    TestResult result = fault ? *fault : run.tests.first();
    result.name = options.name + "-bare";
    result.libraries = run.libraries();
    if (run.failed())
        run.findings.prepend(makeFinding("framework-needs-activation", {options.title}, run.findings.first().subject,
                                         {shownPath(environment.interpreter)}));
    return {{result}, run.findings};
}

// The first run's failure stands, since a user's program would hit it. The run with the workaround shows its cause.
TestRun withWorkaroundTest(TestRun plain, const TestRun& helped, const QString& help, const Environment& environment,
                           const FrameworkTestOptions& options)
{
    if (!helped.passed())
        return plain;
    TestResult result = helped.tests.first();
    result.name = options.name + "-helped";
    QStringList evidence;
    for (const Finding& failure : plain.findings)
        evidence += failure.evidence;
    const Finding cause = makeFinding(help == "preload" ? "framework-needs-preload" : "framework-needs-variable",
                                      help == "preload" ? QStringList{options.title} : QStringList{options.title, help},
                                      {environment.path, options.name, options.gpu.value_or(Gpu()).name}, evidence);
    for (TestResult& test : plain.tests) {
        if (test.couldNotTell)
            test.endWith(cause);
    }
    return {plain.tests + QList{result}, {cause}};
}

} // namespace

bool isUnexplained(const Finding& failure)
{
    return QStringList{"framework-no-card", "framework-error", "framework-aborted", "framework-import"}.contains(
        failure.message.id);
}

TestRun testFramework(const Environment& environment, const FrameworkTestOptions& options, const Task& task)
{
    if (!SmokeScripts::has("smoke_" + options.name + ".py")) // only the catalog knows it
        return {
            {{.name = options.name + "-matmul", .framework = options.title, .device = "none", .couldNotTell = true}},
            {makeFinding("framework-has-no-test", {options.title}, {environment.path, options.name})}};
    const SmokeScripts scripts(environment, options.timeLimit);
    QStringList arguments{"smoke.py", options.name, options.gpu ? "card=" + options.gpu->id() : "cpu"};
    if (options.busy)
        arguments << "--share-card";
    const auto activated = [&](const QStringList& flags) { return scripts.activated(arguments + flags); };
    const auto run = [&](const Command& python) {
        return ScriptReading(environment, options, runProcess(python, task)).read();
    };

    ScriptReading first(environment, options, runProcess(activated({}), task));
    TestRun plain = first.read();
    if (const QString help = first.help(); !help.isEmpty())
        return withWorkaroundTest(plain, run(activated({"--quick", "--helped"})), help, environment, options);
    if (!plain.passed() || environment.kind == EnvironmentKind::System)
        return plain;
    return plain +
           asUnactivatedTest(run(scripts.unactivated(arguments + QStringList{"--quick"})), environment, options);
}

} // namespace gearcheck
