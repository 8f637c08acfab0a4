#include "core/smoke/FrameworkTest.h"

#include "core/base/JsonIo.h"
#include "core/base/Lists.h"
#include "core/explain/Explanation.h"
#include "core/machine/Environments.h"
#include "core/smoke/FrameworkFault.h"
#include "core/system/Files.h"
#include "core/system/Locations.h"
#include "core/system/ScratchFolder.h"
#include "core/system/SessionPlatform.h"

#include <QDir>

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
    ScriptReading(const Environment& environment, const FrameworkTrial& trial, ProcessResult python)
        : m_environment(environment), m_trial(trial), m_python(std::move(python)), m_report(m_python.mergedReport())
    {}

    TestRun read()
    {
        const QString loadedFrom = m_report.value("loadedFrom", QString());
        if (isAnotherCopy(loadedFrom, m_environment.package(m_trial.name))) {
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

    // What might make a failed run pass: "preload", or a variable with its value. Empty if nothing would.
    QString help() const
    {
        const bool tried = m_python.end != ProcessResult::End::TimedOut && (m_run.failed() || m_run.couldNotTell());
        return tried ? m_report.value("help", QString()) : QString();
    }

private:
    void readHiddenCard()
    {
        const Gpu gpu = m_trial.gpu.value_or(Gpu());
        const bool all = m_report.at("hidden") == "all";
        m_run.findings << makeFinding(all ? "framework-cards-hidden" : "framework-card-hidden",
                                      all ? QStringList{m_trial.title} : QStringList{m_trial.title, gpu.shortName()},
                                      {m_environment.path, m_trial.name, gpu.name},
                                      {"CUDA_VISIBLE_DEVICES=" + m_report.value("visibleDevices", QString())});
        add("matmul").status = all ? TestStatus::Failed : TestStatus::Skipped;
    }

    TestResult& add(const QString& check)
    {
        const auto& gpu = m_trial.gpu;
        const QString name = m_trial.name + '-' + check;
        if (const auto found = std::ranges::find(m_run.tests, name, &TestResult::name); found != m_run.tests.end())
            return *found;
        return m_run.tests.emplace_back(TestResult{.name = name,
                                                   .framework = m_trial.title,
                                                   .device = gpu ? QString("cuda:%1").arg(gpu->cudaIndex) : "cpu",
                                                   .card = gpu ? gpu->shortName() : QString(),
                                                   .steady = m_trial.steady && !platform::isOnBattery()});
    }

    void fail(const QString& check, const char* message, const QString& step, const QString& detail)
    {
        constexpr qsizetype longestEvidence = 4000;
        const Finding finding =
            makeFinding(message, {m_trial.title, stepArgument(step)},
                        {m_environment.path, m_trial.name, m_trial.gpu ? m_trial.gpu->name : QString()},
                        {detail, m_python.errors.trimmed().right(longestEvidence)});
        add(check).endWith(finding);
        // One cause often fails every later check.
        if (!firstWhere(std::as_const(m_run.findings),
                        [&](const Finding& other) { return other.message.id == message; }))
            m_run.findings << finding;
    }

    void failBy(const QString& check, const char* otherwise, const QString& step, const QString& detail)
    {
        auto shown = faultShownBy(detail);
        shown = shown ? shown
                      : faultShownBy(m_python.errors + '\n' + detail,
                                     Severity::Warning); // it did fail, so a likely cause counts
        // Without a card, a CUDA build's complaints about the driver explain nothing.
        if (!m_trial.gpu && m_report.value("step", "") != "import")
            shown.reset();
        const char* message = shown ? testMessageFor(shown->cause) : nullptr;
        if (shown && !message && shown->severity == Severity::Error &&
            !firstWith(std::as_const(m_run.findings), &Finding::cause, shown->cause)) {
            shown->subject = {m_environment.path, m_trial.name};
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
                m_trial.gpu && QLatin1String(check) == "conv" ? m_report.value("cudnn", QString()) : QString();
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
            const bool mayBeSlow = step == "kernel" || (step != "import" && (m_trial.compilesFirst || !m_trial.steady));
            fail(check, mayBeSlow ? "framework-slow" : "framework-hung", step, {});
        } else if (step == "import") {
            failBy(check, "framework-import", step, {});
        } else {
            const bool raised = step == "start" && m_python.end == ProcessResult::End::Exited && m_python.exitCode == 1;
            const char* unexplained = m_trial.gpu ? "framework-no-card" : "framework-error";
            failBy(check, raised ? unexplained : "framework-aborted", step, {});
        }
    }

    const Environment& m_environment;
    const FrameworkTrial& m_trial;
    ProcessResult m_python;
    Json m_report;
    TestRun m_run;
};

// The second run's checks are told as one.
TestRun asBareTest(TestRun run, const Environment& environment, const FrameworkTrial& trial)
{
    const TestResult* fault = firstWith(std::as_const(run.tests), &TestResult::status, TestStatus::Failed);
    fault = fault ? fault : firstWith(std::as_const(run.tests), &TestResult::couldNotTell, true);
    TestResult result = fault ? *fault : run.tests.first();
    result.name = trial.name + "-bare";
    result.libraries = run.libraries();
    if (run.failed())
        run.findings.prepend(makeFinding("framework-needs-activation", {trial.title}, run.findings.first().subject,
                                         {shownPath(environment.interpreter)}));
    return {{result}, run.findings};
}

// The first run's failure stands, since that is what a program meets. The second tells its cause.
TestRun withHelpedTest(TestRun plain, const TestRun& helped, const QString& help, const Environment& environment,
                       const FrameworkTrial& trial)
{
    if (!helped.passed())
        return plain;
    TestResult result = helped.tests.first();
    result.name = trial.name + "-helped";
    QStringList evidence;
    for (const Finding& failure : plain.findings)
        evidence += failure.evidence;
    const Finding cause = makeFinding(help == "preload" ? "framework-needs-preload" : "framework-needs-variable",
                                      help == "preload" ? QStringList{trial.title} : QStringList{trial.title, help},
                                      {environment.path, trial.name, trial.gpu.value_or(Gpu()).name}, evidence);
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

TestRun testFramework(const Environment& environment, const FrameworkTrial& trial, const Task& task)
{
    // In a folder of its own, no torch.py of the user's can stand in for the framework.
    const ScratchFolder scratch(locations::cache());
    for (const QString& script : QDir(":/smoke").entryList())
        writeScratchFile(scratch / script, readResource("smoke/" + script));
    const auto command = [&](QProcessEnvironment variables, QStringList options) {
        variables.insert("PYTHONIOENCODING", "utf-8");
        variables.remove("PYTHONSAFEPATH"); // the scripts import each other
        if (trial.busy)
            options << "--share-card";
        const QString device = trial.gpu ? "card=" + trial.gpu->id() : "cpu";
        return Command{environment.interpreter, QStringList{"smoke.py", trial.name, device} + options, variables,
                       scratch.path(), trial.timeLimit};
    };
    const auto activated = [&](const QStringList& options) {
        return platform::afterActivationScripts(command(activatedVariables(environment), options), environment.path,
                                                environment.isConda());
    };
    const auto run = [&](const Command& python) {
        return ScriptReading(environment, trial, runProcess(python, task)).read();
    };

    ScriptReading first(environment, trial, runProcess(activated({}), task));
    TestRun plain = first.read();
    if (const QString help = first.help(); !help.isEmpty())
        return withHelpedTest(plain, run(activated({"--quick", "--helped"})), help, environment, trial);
    if (!plain.passed() || environment.kind == EnvironmentKind::System)
        return plain;
    return plain + asBareTest(run(command(bareVariables(environment), {"--quick"})), environment, trial);
}

} // namespace gearcheck
