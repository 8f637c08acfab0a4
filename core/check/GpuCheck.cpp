#include "core/check/GpuCheck.h"

#include "core/check/Check.h"
#include "core/check/RunTests.h"
#include "core/history/Approvals.h"
#include "core/loader/SearchPaths.h"
#include "core/machine/Labels.h"
#include "core/platform/Process.h"
#include "core/smoke/KernelTest.h"
#include "core/smoke/Limits.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QElapsedTimer>

namespace gearcheck {
namespace {

using CheckRow = GpuCheck::Row;
using CheckResult = GpuCheck::Result;

CheckResult resultOf(bool agrees)
{
    return agrees ? CheckResult::Agrees : CheckResult::Differs;
}

// nvidia-smi writes 00000000:0A:00.0 where CUDA writes 0000:0a:00.0.
QString normalizedPciAddress(const QString& address)
{
    return address.trimmed().right(12).toLower();
}

// Returns the field by PCI address. Drivers before 510 lack compute_cap, and reject the whole query.
QHash<QString, QString> askNvidiaSmi(const QString& field, const Machine& machine, const Settings& settings,
                                     const Task& task)
{
    const Command command{.program = findProgram("nvidia-smi", machine.programPath + QStringList{"/usr/lib/wsl/lib"}),
                          .arguments = {"--query-gpu=pci.bus_id," + field, "--format=csv,noheader,nounits"},
                          .timeLimit = settings.driverTimeLimit()};
    QHash<QString, QString> answers;
    const ProcessResult result = command.program.isEmpty() ? ProcessResult() : runProcess(command, task);
    for (const QString& line : result.succeeded() ? splitLines(decodeText(result.output)).filter(",") : QStringList())
        answers[normalizedPciAddress(line.section(',', 0, 0))] = line.section(',', 1).trimmed();
    return answers;
}

QList<CheckRow> detectionRows(const Machine& machine, const Settings& settings, const Task& task)
{
    const auto ask = [&](const char* field) { return askNvidiaSmi(field, machine, settings, task); };
    const auto names = ask("name");
    const auto drivers = ask("driver_version");
    const auto capabilities = ask("compute_cap");
    const auto memories = ask("memory.total");
    QList<CheckRow> rows;
    const auto add = [&](const QString& what, const QString& found, const QString& theirs) {
        const bool silent = theirs.isEmpty() || theirs.contains("N/A");
        rows << CheckRow{what, found, "nvidia-smi: " + (silent ? Text::tr("no answer") : theirs),
                         silent ? CheckResult::Note : resultOf(found == theirs)};
    };
    QStringList places = transformed(machine.gpus, &Gpu::pciAddress);
    places.removeDuplicates();
    add(Text::tr("GPUs"), QString::number(places.size()), names.isEmpty() ? QString() : QString::number(names.size()));
    add(Text::tr("Driver"), machine.driver.version.text(), drivers.values().value(0));
    for (const Gpu& gpu : machine.gpus) {
        const QString place = normalizedPciAddress(gpu.pciAddress);
        const bool whole = gpu.uuid.isEmpty(); // nvidia-smi describes the whole GPU, not a MIG instance
        //: %1: a PCI address
        add(Text::tr("GPU at %1").arg(place), gpu.name, whole ? names.value(place) : QString());
        add(Text::tr("Its compute capability"), QString("%1.%2").arg(gpu.capability / 10).arg(gpu.capability % 10),
            capabilities.value(place));
        add(Text::tr("Its memory in MiB"), QString::number(gpu.memoryBytes >> 20),
            whole ? memories.value(place) : QString());
    }
    return rows;
}

QList<CheckRow> testRows(const TestRun& run)
{
    QList<CheckRow> rows;
    for (const auto& [title, test] : run.rows())
        rows << CheckRow{title,
                         test.outcome(),
                         {},
                         test.status == TestStatus::Skipped ? CheckResult::Note : resultOf(test.passed())};
    for (const Finding& finding : run.findings)
        rows << CheckRow{causeName(finding.cause), finding.title()};
    return rows;
}

QList<CheckRow> speedRows(const TestResult& test)
{
    const auto row = [&](const QString& what, const Speed& speed, double target) {
        if (speed.card <= 0 || speed.limit <= 0)
            return CheckRow{what, speed.card > 0 ? Units::rate(speed.card) : QString()};
        const double share = speed.card / speed.limit;
        return CheckRow{what, Units::rate(speed.card),
                        //: %1: a percentage; %2: the GPU's highest possible speed
                        Text::tr("%1% of the limit, %2").arg(qRound(100 * share)).arg(Units::rate(speed.limit)),
                        target > 0 && test.steady ? resultOf(share >= target) : CheckResult::Note};
    };
    return {row(Text::tr("Arithmetic in GFLOP/s"), test.speeds.arithmetic, limits::minArithmeticFraction),
            row(Text::tr("Memory in GB/s"), test.speeds.memory, limits::minMemoryFraction),
            row(Text::tr("To the GPU in GB/s"), test.speeds.toCard, 0),
            row(Text::tr("From the GPU in GB/s"), test.speeds.fromCard, 0)};
}

} // namespace

GEARCHECK_DEFINE_JSON_ENUM(CheckResult, {CheckResult::Agrees, "ok"}, {CheckResult::Differs, "differs"},
                           {CheckResult::Note, "note"})
GEARCHECK_DEFINE_JSON(CheckRow, what, found, reference, result)
GEARCHECK_DEFINE_JSON(GpuCheck, rows)

GpuCheck GpuCheck::run(const Settings& settings, const Task& task)
{
    constexpr double mostSecondsACard = 10;
    const Machine machine = checkMachine({}, {}, settings, task).machine;
    GpuCheck check{{{Text::tr("System"), Labels::system(machine), "Gearcheck " GEARCHECK_VERSION}}};
    check.rows += detectionRows(machine, settings, task);

    QElapsedTimer clock;
    clock.start();
    const TestRun cards = testCards(machine, settings, task);
    const double seconds =
        static_cast<double>(clock.elapsed()) / 1000 / static_cast<double>(std::max<qsizetype>(cards.tests.size(), 1));
    for (const TestResult& test : cards.tests)
        check.rows += testRows({{test}}) + (test.passed() ? speedRows(test) : QList<CheckRow>());
    check.rows += testRows({{}, cards.findings});
    if (cards.passed())
        check.rows << CheckRow{Text::tr("Seconds per GPU"), Units::rate(seconds),
                               //: %1: a number of seconds
                               Text::tr("at most %1").arg(mostSecondsACard), resultOf(seconds < mostSecondsACard)};

    const History history = History::read(task);
    for (const Environment& environment : machine.environments) {
        if (environment.frameworks.isEmpty() || environment.interpreter.isEmpty())
            continue;
        check.rows << CheckRow{Text::tr("Environment"), Labels::frameworks(environment),
                               Labels::environmentKind(environment)};
        if (isApproved(environment, history, task))
            check.rows += testRows(testEnvironment(environment, cards, machine, settings, task));
        else
            check.rows << CheckRow{Text::tr("Not tested"), Text::tr("To include it, test it once with --env.")};
    }
    return check;
}

bool GpuCheck::passed() const
{
    return findBy(rows, &Row::result, Result::Differs) == nullptr;
}

QList<QStringList> GpuCheck::table() const
{
    const QStringList words{Text::tr("ok"), Text::tr("NOT OK"), QString()};
    return transformed(rows, [&](const Row& row) {
        return QStringList{words[static_cast<int>(row.result)], row.what, row.found, row.reference};
    });
}

} // namespace gearcheck
