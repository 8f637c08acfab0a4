#include "core/smoke/KernelTest.h"

#include "core/platform/Locations.h"
#include "core/platform/Policy.h"
#include "core/platform/SessionPlatform.h"
#include "core/smoke/Limits.h"
#include "core/util/JsonIo.h"

namespace gearcheck {
namespace {

// The message for what went wrong, or null if nothing did.
const char* kernelFault(const ProcessResult& helper, const Json& report, bool busy)
{
    constexpr int outOfMemory = 2;
    constexpr int deviceUnavailable = 46;
    const int code = report.value("code", 0);
    if (const char* policy = policyMessageFor(helper.errors))
        return policy;
    if (helper.end == ProcessResult::End::NotStarted)
        return "helper-missing";
    if (report.contains("wrong"))
        return "kernel-wrong";
    if (code == outOfMemory)
        return "kernel-out-of-memory";
    if (code == deviceUnavailable || (busy && helper.end == ProcessResult::End::TimedOut))
        return "kernel-busy";
    if (helper.end == ProcessResult::End::TimedOut)
        return "kernel-hung";
    if (report.contains("error"))
        return "kernel-error";
    return helper.succeeded() && report.contains("done") ? nullptr : "kernel-crashed";
}

Speeds speedsIn(const Json& report, const Gpu& gpu)
{
    const auto whole = [&](const char* name) { return report.value(name, 0); };
    const double link = limits::transfer(whole("linkGeneration"), whole("linkWidth"));
    return {{report.value("arithmetic", 0.0),
             limits::arithmetic(gpu.capability, whole("multiprocessors"), whole("clockKilohertz"))},
            {report.value("memory", 0.0), limits::memory(whole("memoryKilohertz"), whole("busBits"))},
            {report.value("toCard", 0.0), link},
            {report.value("fromCard", 0.0), link}};
}

} // namespace

TestRun testKernel(const Gpu& gpu, std::chrono::seconds timeLimit, const Task& task)
{
    constexpr int busyPercent = 30; // a desktop alone stays below
    constexpr int oldestCard = 30;  // the kernels' .target
    TestResult result{
        .name = "driver-kernel", .device = QString("cuda:%1").arg(gpu.cudaIndex), .card = gpu.shortName()};
    if (gpu.capability > 0 && gpu.capability < oldestCard) {
        result.device = "none";
        return {{result}, {makeFinding("kernel-card-too-old", {gpu.shortName()}, {.card = gpu.name})}};
    }
    const ProcessResult helper =
        runProcess({.program = locations::gpuHelper(), .arguments = {"test", gpu.id()}, .timeLimit = timeLimit}, task);
    const Json report = helper.mergedReport();
    const bool busy = report.value("loadPercent", 0) >= busyPercent;

    result.steady = !busy && !platform::isOnBattery();
    result.busy = busy;
    if (const char* fault = kernelFault(helper, report, busy)) {
        const Finding finding =
            makeFinding(fault, {gpu.shortName(), stepArgument(report.value("step", QString()))}, {.card = gpu.name},
                        {report.value("wrong", QString()), report.value("error", QString()), helper.errors.trimmed()});
        result.endWith(finding);
        return {{result}, {finding}};
    }
    result.status = TestStatus::Passed;
    result.speeds = speedsIn(report, gpu);
    return {{result},
            result.steady ? Findings()
                          : Findings{makeFinding("kernel-unsteady", {gpu.shortName()}, {.card = gpu.name})}};
}

void addProcessorSpeeds(TestRun& run, const Task& task)
{
    if (std::ranges::none_of(run.tests, &TestResult::passed))
        return;
    const Command command{
        .program = locations::gpuHelper(), .arguments = {"processor"}, .timeLimit = std::chrono::seconds(10)};
    const Json report = runProcess(command, task).mergedReport();
    for (TestResult& test : run.tests) {
        test.speeds.arithmetic.processor = report.value("arithmetic", 0.0);
        test.speeds.memory.processor = report.value("memory", 0.0);
    }
}

} // namespace gearcheck
