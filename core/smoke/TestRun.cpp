#include "core/smoke/TestRun.h"

#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QLocale>

namespace gearcheck {
namespace {

QString checkOf(const TestResult& test)
{
    return test.name.section('-', -1);
}

QString titleOf(const TestResult& test, const QStringList& checks)
{
    if (test.project)
        //: %1: the project
        return (test.project->trusted ? Text::tr("%1: its own modules") : Text::tr("%1: the packages that it imports"))
            .arg(test.framework);
    if (test.framework.isEmpty())
        return Text::tr("Test kernel, straight through the driver");
    const QHash<QString, QString> words{{"matmul", Text::tr("matrix product")},
                                        {"conv", Text::tr("convolution")},
                                        {"kernel", Text::tr("compiled kernel")},
                                        {"train", Text::tr("one training step")},
                                        {"compute", Text::tr("a short computation")},
                                        {"bare", Text::tr("without activation, as Jupyter and editors start it")},
                                        {"helped", Text::tr("with help that your programs may not give")}};
    const QStringList named = transformed(checks, [&](const QString& check) { return words.value(check, check); });
    return Text::tr("%1: %2").arg(test.framework, QLocale().createSeparatedList(named));
}

} // namespace

GEARCHECK_DEFINE_JSON_ENUM(TestStatus, {TestStatus::Passed, "passed"}, {TestStatus::Failed, "failed"},
                           {TestStatus::Skipped, "skipped"})

// A rate that is not finite is stored as null, which readField() skips.
void to_json(Json& json, const RateSample& value)
{
    json = {{"size", value.size}, {"gflops", value.gflops}};
}

void from_json(const Json& json, RateSample& value)
{
    readField(json, "size", value.size);
    readField(json, "gflops", value.gflops);
}

void to_json(Json& json, const Speed& value)
{
    json = {{"card", value.card}, {"limit", value.limit}, {"processor", value.processor}};
}

void from_json(const Json& json, Speed& value)
{
    readField(json, "card", value.card);
    readField(json, "limit", value.limit);
    readField(json, "processor", value.processor);
}

GEARCHECK_DEFINE_JSON(Speeds, arithmetic, memory, toCard, fromCard)
GEARCHECK_DEFINE_JSON(ImportFix, requirement, name, place, guessed)
GEARCHECK_DEFINE_JSON(ImportProof, folder, trusted, tried, imported, needGpu, missing, start, fixes)
GEARCHECK_JSON_FIELDS(TestResult, name, framework, device, card, status, couldNotTell, steady, speeds, rates,
                      processorRates, cudnn, libraries)

void to_json(Json& json, const TestResult& value)
{
    fields::to_json(json, value);
    if (value.project)
        json.update(Json(*value.project));
}

void from_json(const Json& json, TestResult& value)
{
    fields::from_json(json, value);
    if (json.contains("missing"))
        value.project = json.get<ImportProof>();
}

GEARCHECK_DEFINE_JSON(TestRun, tests, findings)

QString stepArgument(const QString& step)
{
    static const QStringList known{"reason-step-start",    "reason-step-vector",     "reason-step-matrix",
                                   "reason-step-pattern",  "reason-step-arithmetic", "reason-step-memory",
                                   "reason-step-transfer", "reason-step-import",     "reason-step-conv",
                                   "reason-step-kernel",   "reason-step-train",      "reason-step-timing",
                                   "reason-step-compute"};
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
    if (project && !couldNotTell) {
        //: %1, %2: counts of modules
        const QString count = Text::tr("%1 of %2 can be imported").arg(project->imported).arg(project->tried);
        //: %1: “3 of 5 can be imported”; %2: a count of modules
        return project->needGpu > 0 ? Text::tr("%1; waiting for a GPU: %2").arg(count).arg(project->needGpu) : count;
    }
    if (status == TestStatus::Skipped)
        return couldNotTell ? Text::tr("could not tell") : Text::tr("skipped: no GPU to run it on");
    if (passed() && !ranOnCard())
        return Text::tr("correct on the CPU");
    if (passed())
        //: %1: a GPU's name
        return cudnn.isEmpty() ? Text::tr("correct on %1").arg(card)
                               //: %1: a GPU's name; %2: a version
                               : Text::tr("correct on %1, cuDNN %2").arg(card, cudnn);
    if (ranOnCard())
        //: %1: a GPU's name
        return Text::tr("failed on %1").arg(card);
    return device == "cpu" ? Text::tr("failed on the CPU") : Text::tr("failed");
}

bool TestRun::failed() const
{
    return findBy(tests, &TestResult::status, TestStatus::Failed) != nullptr;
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
    const TestResult* imports = ofProject();
    if (imports && imports->status == TestStatus::Failed)
        //: %1: the project
        return Text::tr("%1 does not start yet").arg(imports->framework);
    if (failed())
        return Text::tr("The test found a problem");
    if (couldNotTell())
        return Text::tr("Gearcheck could not tell whether it works");
    QStringList onCard;
    QStringList onProcessor;
    for (const TestResult& test : tests) {
        QStringList& names = test.ranOnCard() ? onCard : onProcessor;
        if (!test.framework.isEmpty() && !test.project && test.passed() && !names.contains(test.framework))
            names << test.framework;
    }
    if (!onCard.isEmpty() && imports && imports->passed() && imports->project.value_or(ImportProof()).trusted)
        //: %1: the project, %2: a list of frameworks
        return Text::tr("%1 is ready to start. Your GPU works with %2")
            .arg(imports->framework, QLocale().createSeparatedList(onCard));
    if (!onCard.isEmpty())
        //: %1: a list of frameworks
        return Text::tr("Your GPU works with %1").arg(QLocale().createSeparatedList(onCard));
    if (!onProcessor.isEmpty())
        //: %1: one or more frameworks
        return Text::tr("%1 work, on the CPU", nullptr, static_cast<int>(onProcessor.size()))
            .arg(QLocale().createSeparatedList(onProcessor));
    if (imports)
        //: %1: the project
        return Text::tr("The imports of %1 work").arg(imports->framework);
    return usedCard() ? Text::tr("Your GPU computes correctly") : Text::tr("There was nothing to test");
}

QList<TestRun::Row> TestRun::rows() const
{
    const auto shares = [](const TestResult& test) {
        return test.passed() && !test.framework.isEmpty() &&
               !QStringList{"matmul", "bare", "helped", "compute", "imports"}.contains(checkOf(test));
    };
    QList<Row> lines;
    QStringList checks;
    for (const TestResult& test : tests) {
        // Each framework starts with its matmul test, so adjacent tests that share a row have one framework and GPU.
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

const TestResult* TestRun::ofProject() const
{
    return findIf(tests, [](const TestResult& test) { return test.project.has_value(); });
}

TestRun operator+(const TestRun& left, const TestRun& right)
{
    return {left.tests + right.tests, left.findings + right.findings};
}

} // namespace gearcheck
