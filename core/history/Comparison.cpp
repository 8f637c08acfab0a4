#include "core/history/Comparison.h"

#include "core/base/JsonIo.h"
#include "core/base/Lists.h"
#include "core/diagnose/Rules.h"
#include "core/history/RecordFilter.h"
#include "core/plan/Planner.h"
#include "core/system/Files.h"

#include <QCoreApplication>
#include <QLocale>

namespace gearcheck {
namespace {

struct ComparisonText {
    Q_DECLARE_TR_FUNCTIONS(ComparisonText)
};

using Fate = EnvironmentFate::Kind;

// The best of the latest steady runs, so that a slow one does not become the measure. No environment: the driver's
// test.
double speedBefore(const History& history, const TestResult& test, const QString& environment)
{
    const auto isSame = [&](const TestResult& one) {
        return one.name == test.name && one.card == test.card && one.device == test.device && one.steady &&
               one.passed();
    };
    QList<double> speeds;
    for (const Record& record : history.records) {
        const EnvironmentRecord* state = record.environment(environment);
        if (const TestResult* found = firstWhere((state ? state->run : record.cards).tests, isSame))
            speeds << found->gflops();
    }
    return speeds.isEmpty() ? 0 : std::ranges::max(speeds.mid(0, RecordFilter::runsCompared));
}

// Files that looked fine do not count.
bool hasWorked(const History& history, const QString& environment)
{
    const Record* good = history.lastGood(environment);
    return good && good->environment(environment)->run.passed();
}

Findings slowdowns(const History& history, const TestRun& now, const QString& environment)
{
    constexpr double usualScatter = 0.7;
    Findings findings;
    for (const TestResult& test : now.tests) {
        const double earlier = speedBefore(history, test, environment);
        // The processor is shared with everything else that runs.
        if (earlier <= 0 || !test.passed() || !test.steady || !test.ranOnCard() || test.gflops() <= 0)
            continue;
        if (const double share = test.gflops() / earlier; share < usualScatter)
            findings << makeFinding(
                "history-slowed",
                {test.framework.isEmpty() ? test.card : test.framework, QString::number(qRound(100 * share))},
                {environment, test.framework.isEmpty() ? QString() : test.name.section('-', 0, 0), test.card});
    }
    return findings;
}

Fate fateOf(const EnvironmentRecord& now, bool wasGood, bool cardsAnswered, bool slowed)
{
    if (!cardsAnswered || (!now.run.failed() && now.run.couldNotTell()))
        return Fate::CouldNotTell;
    if (!now.sound)
        return wasGood ? Fate::Broke : Fate::Fails;
    if (!now.run.passed())
        return Fate::NotTested;
    if (slowed)
        return Fate::Slowed;
    return wasGood ? Fate::StillPasses : Fate::Passes;
}

QList<Message> newSets(const Machine& before, const Machine& now, const Catalog& catalog)
{
    QList<Message> sets;
    for (const Framework& framework : catalog.frameworks) {
        const Request request{.specs = {framework.name}};
        const Plan earlier = makePlan(request, before, catalog);
        const Plan best = makePlan(request, now, catalog);
        const auto reach = [](const Plan& plan) { return std::pair(plan.frameworks.value(0).version, plan.cuda); };
        if (best.route == Route::Native && (earlier.route != Route::Native || reach(earlier) < reach(best)))
            sets << Message{"reason-newly-possible",
                            {framework.title, best.frameworks.first().version.text(), best.cuda.text()}};
    }
    return sets;
}

QString allStillPass(qsizetype count)
{
    const QStringList sentences{ComparisonText::tr("Your environment still passes."),
                                ComparisonText::tr("Both environments still pass."),
                                ComparisonText::tr("All three environments still pass."),
                                ComparisonText::tr("All four environments still pass.")};
    return sentences.value(count - 1, ComparisonText::tr("All %1 environments still pass.").arg(count));
}

} // namespace

GEARCHECK_DEFINE_JSON_ENUM(Fate, "still-passes", "passes", "slowed", "broke", "fails", "could-not-tell", "not-tested")
GEARCHECK_DEFINE_JSON_WRITER(EnvironmentFate, path, name, result)

void to_json(Json& json, const Comparison& value)
{
    NLOHMANN_JSON_PASTE(GEARCHECK_WRITE_FIELD, since, changes, environments, newlyPossible, findings)
    json["verdict"] = value.verdict();
}

QString EnvironmentFate::text() const
{
    const QStringList words{ComparisonText::tr("still passes"),
                            ComparisonText::tr("passes"),
                            ComparisonText::tr("passes, but has slowed"),
                            ComparisonText::tr("no longer works"),
                            ComparisonText::tr("does not work"),
                            ComparisonText::tr("could not tell"),
                            ComparisonText::tr("not tested")};
    return words[static_cast<int>(result)];
}

Comparison Comparison::of(const History& history, const Record& now, const Catalog& catalog,
                          const QStringList& unapproved)
{
    const Record* baseline = baselineFor(history, now);
    Comparison result{baseline ? baseline->time : QString(), changesSinceLastGood(history, now)};
    result.cards = now.cards;
    const auto fault = diagnoseCardAndDriver(now.machine);
    result.cardUnusable = fault && fault->severity == Severity::Error;
    result.findings = now.cards.findings + now.findings;
    result.findings += slowdowns(history, now.cards, {});
    const bool cardsAnswered =
        now.cards.tests.isEmpty() || std::ranges::any_of(now.cards.tests, [](const TestResult& test) {
            return test.status != TestStatus::Failed && !test.couldNotTell;
        });
    for (const EnvironmentRecord& environment : now.environments) {
        const bool wasGood = hasWorked(history, environment.path);
        const Findings slower = slowdowns(history, environment.run, environment.path);
        const Fate fate = unapproved.contains(environment.path)
                              ? Fate::NotTested
                              : fateOf(environment, wasGood, cardsAnswered, !slower.isEmpty());
        result.environments << EnvironmentFate{environment.path, environment.name, fate};
        result.findings += environment.run.findings + slower;
    }
    if (baseline && now.driverSound && result.hardwareChanged())
        result.newlyPossible = newSets(baseline->machine, now.machine, catalog);
    if (!unapproved.isEmpty())
        result.findings << makeFinding("history-not-run", {}, {}, mapped(unapproved, shownPath));
    result.findings += history.findings;
    std::ranges::stable_sort(result.findings, std::greater(), &Finding::severity);
    return result;
}

bool Comparison::hardwareChanged() const
{
    return std::ranges::any_of(changes, [](const Change& change) { return change.what <= Change::What::Card; });
}

QString Comparison::sinceText() const
{
    return since.isEmpty()
               ? QString()
               : ComparisonText::tr("Compared with the last good state, of %1.").arg(Record{.time = since}.timeText());
}

QString Comparison::whatChanged() const
{
    if (since.isEmpty())
        return ComparisonText::tr("There is no earlier good state to compare with.");
    const auto orNone = [](const QString& text) { return text.isEmpty() ? ComparisonText::tr("none") : text; };
    QStringList sentences;
    for (const Change& change : changes) {
        if (change.what <= Change::What::Card)
            sentences << (change.what == Change::What::Driver ? ComparisonText::tr("Your driver went from %1 to %2.")
                                                              : ComparisonText::tr("Your card went from %1 to %2."))
                             .arg(orNone(change.before), orNone(change.after));
    }
    if (!sentences.isEmpty())
        return sentences.join(' ');
    if (firstWith(findings, &Finding::cause, Cause::DriverMismatch))
        return ComparisonText::tr("A driver update is waiting for a restart.");
    if (cardUnusable)
        return ComparisonText::tr("Your card cannot be used now.");
    return changes.isEmpty() ? ComparisonText::tr("Nothing has changed.")
                             : ComparisonText::tr("Your driver is the same, but other things have changed.");
}

QString Comparison::whatItDid() const
{
    const auto named = [&](std::initializer_list<Fate> fates) {
        const auto some = keptWhere(
            environments, [&](const EnvironmentFate& one) { return std::ranges::count(fates, one.result) > 0; });
        return mapped(some, [](const EnvironmentFate& one) { return ComparisonText::tr("“%1”").arg(one.name); });
    };
    QStringList sentences;
    const auto add = [&](Fate fate, const QString& ofOne, const QString& ofSeveral) {
        if (const QStringList names = named({fate}); !names.isEmpty())
            sentences << (names.size() == 1 ? ofOne : ofSeveral).arg(QLocale().createSeparatedList(names));
    };
    if (cards.failed() && cards.usedCard())
        sentences << ComparisonText::tr("The card failed its test.");
    if (firstWhere(findings,
                   [](const Finding& one) { return one.cause == Cause::Slowed && one.subject.env.isEmpty(); }))
        sentences << ComparisonText::tr("The card has slowed.");
    add(Fate::Broke, ComparisonText::tr("%1 no longer works."), ComparisonText::tr("%1 no longer work."));
    add(Fate::Fails, ComparisonText::tr("%1 does not work."), ComparisonText::tr("%1 do not work."));
    add(Fate::Slowed, ComparisonText::tr("%1 has slowed."), ComparisonText::tr("%1 have slowed."));
    if (!named({Fate::CouldNotTell}).isEmpty() || cards.couldNotTell() || (cards.failed() && !cards.usedCard()))
        sentences << ComparisonText::tr("Not everything could be tested.");
    const qsizetype passing = named({Fate::StillPasses, Fate::Passes}).size();
    if (sentences.isEmpty() && passing > 0 && named({Fate::StillPasses}).size() == environments.size())
        return allStillPass(passing);
    if (passing > 0)
        sentences << ComparisonText::tr("Environments that pass: %1 of %2.").arg(passing).arg(environments.size());
    if (sentences.isEmpty())
        sentences << (cards.passed() ? ComparisonText::tr("The card computes correctly.")
                                     : ComparisonText::tr("There was nothing to test."));
    if (const qsizetype untested = named({Fate::NotTested}).size(); untested > 0)
        sentences << ComparisonText::tr("Environments that were not tested: %1.").arg(untested);
    return sentences.join(' ');
}

} // namespace gearcheck
