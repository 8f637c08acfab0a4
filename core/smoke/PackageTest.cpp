#include "core/smoke/PackageTest.h"

#include "core/smoke/SmokeScripts.h"
#include "core/util/JsonIo.h"

namespace gearcheck {
namespace {

// The id of the message for a run that has failed, or null.
const char* failureOf(const ProcessResult& python, const Json& report, const QString& status)
{
    if (python.end == ProcessResult::End::TimedOut)
        return "framework-slow";
    if (status == "wrong")
        return "framework-wrong";
    if (status == "fallback")
        return "framework-fallback";
    if (status == "error")
        return "framework-error";
    if (python.succeeded() || report.contains("done"))
        return nullptr;
    return report.value("step", "import") == "import" ? "framework-import" : "framework-aborted";
}

} // namespace

bool hasPackageTest(const QString& name)
{
    return SmokeScripts::has("package_" + QString(name).replace('-', '_') + ".py");
}

TestRun testPackage(const Environment& environment, const FrameworkTestOptions& options, const Task& task)
{
    constexpr qsizetype longestEvidence = 4000;
    const SmokeScripts scripts(environment, options.timeLimit);
    const ProcessResult python = runProcess(
        scripts.activated({"run_package_test.py", options.name, options.gpu ? "card=" + options.gpu->id() : "cpu"}),
        task);
    const Json report = python.mergedReport();
    const Json outcome = report.value("compute", Json::object());
    const QString status = outcome.value("status", QString());
    const bool onCard = options.gpu && (status != "passed" || outcome.value("device", QString()) != "cpu");
    TestResult test{.name = options.name + "-compute",
                    .framework = options.title,
                    .device = onCard ? QString("cuda:%1").arg(options.gpu->cudaIndex) : "cpu",
                    .card = onCard ? options.gpu->shortName() : QString()};
    const Subject subject{environment.path, options.name, options.gpu.value_or(Gpu()).name};
    if (const char* id = failureOf(python, report, status)) {
        const Finding finding =
            makeFinding(id, {options.title, stepArgument(report.value("step", QString("import")))}, subject,
                        {outcome.value("detail", QString()), python.errors.trimmed().right(longestEvidence)});
        test.endWith(finding);
        return {{test}, {finding}};
    }
    if (status == "absent")
        return {{}, {makeFinding("package-has-no-test", {options.title}, subject)}};
    if (status == "passed")
        test.status = TestStatus::Passed;
    else
        test.device = "none"; // it needs a GPU, and sees none
    return {{test}};
}

} // namespace gearcheck
