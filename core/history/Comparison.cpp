#include "core/history/Comparison.h"

#include "core/diagnose/Rules.h"
#include "core/history/RecordFilter.h"
#include "core/plan/Planner.h"
#include "core/platform/Files.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QLocale>

namespace gearcheck {
namespace {

using Decision = RecheckResult::Kind;

// The best of the latest steady runs, so that a slow one does not become the baseline. An empty `environment` means
// the driver test.
double speedBefore(const History& history, const TestResult& test, const QString& environment)
{
    const auto isSame = [&](const TestResult& one) {
        return one.name == test.name && one.card == test.card && one.device == test.device && one.steady &&
               one.passed();
    };
    QList<double> speeds;
    for (const Record& record : history.records) {
        const EnvironmentRecord* state = record.environment(environment);
        if (const TestResult* found = findIf((state ? state->run : record.cards).tests, isSame))
            speeds << found->gflops();
    }
    return speeds.isEmpty() ? 0 : std::ranges::max(speeds.mid(0, RecordFilter::runsCompared));
}

// Whether the environment has passed a test. A clean check of its files does not count.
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
        // CPU speeds are not compared, since other programs share the CPU.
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

Decision fateOf(const EnvironmentRecord& now, bool wasGood, bool cardsAnswered, bool slowed)
{
    if (!cardsAnswered || (!now.run.failed() && now.run.couldNotTell()))
        return Decision::CouldNotTell;
    if (!now.sound)
        return wasGood ? Decision::Broke : Decision::Fails;
    if (!now.run.passed())
        return Decision::NotTested;
    if (slowed)
        return Decision::Slowed;
    return wasGood ? Decision::StillPasses : Decision::Passes;
}

QList<Message> newSets(const Machine& before, const Machine& now, const Catalog& catalog)
{
    QList<Message> sets;
    for (const Framework& framework : catalog.frameworks) {
        const PlanRequest request{.specs = {framework.name}};
        const Plan earlier = makePlan(request, before, catalog);
        const Plan best = makePlan(request, now, catalog);
        const auto reach = [](const Plan& plan) { return std::pair(plan.frameworks.value(0).version, plan.cuda); };
        if (best.route == Route::Native && (earlier.route != Route::Native || reach(earlier) < reach(best)))
            sets << Message{"reason-newly-possible",
                            {framework.title, best.frameworks.first().version.text(), best.cuda.text()}};
    }
    return sets;
}

} // namespace

GEARCHECK_DEFINE_JSON_ENUM(Decision, {Decision::StillPasses, "still-passes"}, {Decision::Passes, "passes"},
                           {Decision::Slowed, "slowed"}, {Decision::Broke, "broke"}, {Decision::Fails, "fails"},
                           {Decision::CouldNotTell, "could-not-tell"}, {Decision::NotTested, "not-tested"})
GEARCHECK_DEFINE_JSON(RecheckResult, path, name, result)

GEARCHECK_JSON_FIELDS(Comparison, since, changes, environments, newlyPossible, findings)

void to_json(Json& json, const Comparison& value)
{
    fields::to_json(json, value);
    json["verdict"] = value.verdict();
}

QString RecheckResult::text() const
{
    const QStringList words{Text::tr("still passes"),    Text::tr("passes"),        Text::tr("passes, but has slowed"),
                            Text::tr("no longer works"), Text::tr("does not work"), Text::tr("could not tell"),
                            Text::tr("not tested")};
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
        const Decision fate = unapproved.contains(environment.path)
                                  ? Decision::NotTested
                                  : fateOf(environment, wasGood, cardsAnswered, !slower.isEmpty());
        result.environments << RecheckResult{environment.path, environment.name, fate};
        result.findings += environment.run.findings + slower;
    }
    if (baseline && now.driverSound && result.hardwareChanged())
        result.newlyPossible = newSets(baseline->machine, now.machine, catalog);
    if (!unapproved.isEmpty())
        result.findings << makeFinding("history-not-run", {}, {}, transformed(unapproved, shownPath));
    result.findings += history.findings;
    std::ranges::stable_sort(result.findings, std::greater(), &Finding::severity);
    return result;
}

bool Comparison::hardwareChanged() const
{
    return std::ranges::any_of(changes,
                               [](const MachineChange& change) { return change.what <= MachineChange::What::Card; });
}

QString Comparison::sinceText() const
{
    //: %1: a date
    return since.isEmpty()
               ? QString()
               : Text::tr("Compared with the last good state, of %1.").arg(Record{.time = since}.timeText());
}

QString Comparison::whatChanged() const
{
    if (since.isEmpty())
        return Text::tr("There is no earlier good state to compare with.");
    const auto orNone = [](const QString& text) { return text.isEmpty() ? Text::tr("none") : text; };
    QStringList sentences;
    for (const MachineChange& change : changes) {
        if (change.what <= MachineChange::What::Card)
            sentences << (change.what == MachineChange::What::Driver ? Text::tr("Your driver went from %1 to %2.")
                                                                     : Text::tr("Your GPU went from %1 to %2."))
                             .arg(orNone(change.before), orNone(change.after));
    }
    if (!sentences.isEmpty())
        return sentences.join(' ');
    if (findBy(findings, &Finding::cause, Cause::DriverMismatch))
        return Text::tr("A driver update is waiting for a restart.");
    if (cardUnusable)
        return Text::tr("Your GPU cannot be used now.");
    return changes.isEmpty() ? Text::tr("Nothing has changed.")
                             : Text::tr("Your driver is the same, but other things have changed.");
}

QString Comparison::effectText() const
{
    const auto named = [&](std::initializer_list<Decision> fates) {
        const auto some =
            filtered(environments, [&](const RecheckResult& one) { return std::ranges::count(fates, one.result) > 0; });
        //: %1: an environment's name
        return transformed(some, [](const RecheckResult& one) { return Text::tr("“%1”").arg(one.name); });
    };
    QStringList sentences;
    const auto count = [&](Decision fate) { return static_cast<int>(named({fate}).size()); };
    const auto add = [&](Decision fate, const QString& sentence) {
        if (const QStringList names = named({fate}); !names.isEmpty())
            sentences << sentence.arg(QLocale().createSeparatedList(names));
    };
    if (cards.failed() && cards.usedCard())
        sentences << Text::tr("The GPU failed its test.");
    if (findIf(findings, [](const Finding& one) { return one.cause == Cause::Slowed && one.subject.env.isEmpty(); }))
        sentences << Text::tr("The GPU has slowed.");
    //: %1: one or more environments' names
    add(Decision::Broke, Text::tr("%1 no longer work.", nullptr, count(Decision::Broke)));
    //: %1: one or more environments' names
    add(Decision::Fails, Text::tr("%1 do not work.", nullptr, count(Decision::Fails)));
    //: %1: one or more environments' names
    add(Decision::Slowed, Text::tr("%1 have slowed.", nullptr, count(Decision::Slowed)));
    if (!named({Decision::CouldNotTell}).isEmpty() || cards.couldNotTell() || (cards.failed() && !cards.usedCard()))
        sentences << Text::tr("Not everything could be tested.");
    const qsizetype passing = named({Decision::StillPasses, Decision::Passes}).size();
    if (sentences.isEmpty() && passing > 0 && named({Decision::StillPasses}).size() == environments.size())
        return Text::tr("Your %n environments still pass.", nullptr, static_cast<int>(passing));
    if (passing > 0)
        //: %1, %2: counts
        sentences << Text::tr("Environments that pass: %1 of %2.").arg(passing).arg(environments.size());
    if (sentences.isEmpty())
        sentences << (cards.passed() ? Text::tr("The GPU computes correctly.")
                                     : Text::tr("There was nothing to test."));
    if (const int untested = count(Decision::NotTested); untested > 0)
        sentences << Text::tr("%n environments were not tested.", nullptr, untested);
    return sentences.join(' ');
}

} // namespace gearcheck
