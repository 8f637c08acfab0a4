#include "core/smoke/TestRun.h"

#include "core/base/JsonIo.h"
#include "core/base/Lists.h"

#include <QCoreApplication>
#include <QLocale>

namespace gearcheck {
namespace {

struct TestText {
    Q_DECLARE_TR_FUNCTIONS(TestText)
};

QString checkOf(const TestResult& test)
{
    return test.name.section('-', -1);
}

QString titleOf(const TestResult& test, const QStringList& checks)
{
    if (test.framework.isEmpty())
        return TestText::tr("Test kernel, straight through the driver");
    const QHash<QString, QString> words{{"matmul", TestText::tr("matrix product")},
                                        {"conv", TestText::tr("convolution")},
                                        {"kernel", TestText::tr("compiled kernel")},
                                        {"train", TestText::tr("one training step")},
                                        {"bare", TestText::tr("without activation, as Jupyter and editors start it")},
                                        {"helped", TestText::tr("with help that your programs may not give")}};
    const QStringList named = mapped(checks, [&](const QString& check) { return words.value(check, check); });
    return TestText::tr("%1: %2").arg(test.framework, QLocale().createSeparatedList(named));
}

} // namespace

GEARCHECK_DEFINE_JSON_ENUM(TestStatus, "passed", "failed", "skipped")
GEARCHECK_DEFINE_JSON(RateSample, size, gflops)
GEARCHECK_DEFINE_JSON(Speed, card, limit, processor)
GEARCHECK_DEFINE_JSON(Speeds, arithmetic, memory, toCard, fromCard)
GEARCHECK_DEFINE_JSON(TestResult, name, framework, device, card, status, couldNotTell, steady, speeds, rates,
                      processorRates, cudnn, libraries)
GEARCHECK_DEFINE_JSON(TestRun, tests, findings)

QString stepArgument(const QString& step)
{
    static const QStringList known{"reason-step-start",    "reason-step-vector",     "reason-step-matrix",
                                   "reason-step-pattern",  "reason-step-arithmetic", "reason-step-memory",
                                   "reason-step-transfer", "reason-step-import",     "reason-step-conv",
                                   "reason-step-kernel",   "reason-step-train",      "reason-step-timing"};
    return known.filter(step == "matmul" ? "matrix" : step).value(0, known.first());
}

double TestResult::gflops() const
{
    return rates.isEmpty() ? speeds.arithmetic.card : std::ranges::max(rates, {}, &RateSample::gflops).gflops;
}

void TestResult::endWith(const Finding& fault)
{
    couldNotTell = fault.severity != Severity::Error;
    status = couldNotTell ? TestStatus::Skipped : TestStatus::Failed;
}

QString TestResult::outcome() const
{
    if (status == TestStatus::Skipped)
        return couldNotTell ? TestText::tr("could not tell") : TestText::tr("skipped: no card to run it on");
    if (passed() && !ranOnCard())
        return TestText::tr("correct on the processor");
    if (passed())
        return cudnn.isEmpty() ? TestText::tr("correct on %1").arg(card)
                               : TestText::tr("correct on %1, cuDNN %2").arg(card, cudnn);
    if (ranOnCard())
        return TestText::tr("failed on %1").arg(card);
    return device == "cpu" ? TestText::tr("failed on the processor") : TestText::tr("failed");
}

bool TestRun::failed() const
{
    return firstWith(tests, &TestResult::status, TestStatus::Failed) != nullptr;
}

bool TestRun::couldNotTell() const
{
    return std::ranges::any_of(tests, &TestResult::couldNotTell);
}

bool TestRun::passed() const
{
    return !failed() && !couldNotTell() && std::ranges::any_of(tests, &TestResult::passed);
}

bool TestRun::usedCard() const
{
    return std::ranges::any_of(tests, &TestResult::ranOnCard);
}

QString TestRun::verdict() const
{
    if (failed())
        return TestText::tr("The test found a problem");
    if (couldNotTell())
        return TestText::tr("Gearcheck could not tell whether it works");
    QStringList onCard;
    QStringList onProcessor;
    for (const TestResult& test : tests) {
        QStringList& names = test.ranOnCard() ? onCard : onProcessor;
        if (!test.framework.isEmpty() && test.passed() && !names.contains(test.framework))
            names << test.framework;
    }
    if (!onCard.isEmpty())
        return TestText::tr("Your graphics card works with %1").arg(QLocale().createSeparatedList(onCard));
    if (!onProcessor.isEmpty())
        return (onProcessor.size() == 1 ? TestText::tr("%1 works, on the processor")
                                        : TestText::tr("%1 work, on the processor"))
            .arg(QLocale().createSeparatedList(onProcessor));
    return usedCard() ? TestText::tr("Your graphics card computes correctly")
                      : TestText::tr("There was nothing to test");
}

QList<TestRun::Row> TestRun::rows() const
{
    const auto shares = [](const TestResult& test) {
        return test.passed() && !test.framework.isEmpty() &&
               !QStringList{"matmul", "bare", "helped"}.contains(checkOf(test));
    };
    QList<Row> lines;
    QStringList checks;
    for (const TestResult& test : tests) {
        // Each framework begins with its matrix product, so neighbours that share are of one framework and card.
        if (lines.isEmpty() || !shares(test) || !shares(lines.last().test)) {
            lines << Row{{}, test};
            checks.clear();
        }
        checks << checkOf(test);
        lines.last().title = titleOf(test, checks);
    }
    return lines;
}

QStringList TestRun::libraries() const
{
    QStringList files;
    for (const TestResult& test : tests)
        files += test.libraries;
    files.removeDuplicates();
    return files;
}

TestRun operator+(const TestRun& left, const TestRun& right)
{
    return {left.tests + right.tests, left.findings + right.findings};
}

} // namespace gearcheck
