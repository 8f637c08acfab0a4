#include "core/check/Recheck.h"

#include "core/advice/Advice.h"
#include "core/check/LogOn.h"
#include "core/check/RunTests.h"
#include "core/hardware/DriverStamp.h"
#include "core/history/Approvals.h"
#include "core/restore/EarlierStates.h"
#include "core/restore/Restore.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

// An approved environment that has lost its frameworks, or cannot be read, is reported once.
Record recordOf(const Check& check, const History& history, const Task& task)
{
    Record record = Record::ofCheck(check.machine, check.findings);
    for (const Environment& environment : check.machine.environments) {
        const Record* latest =
            findIf(history.records, [&](const Record& one) { return one.environment(environment.path) != nullptr; });
        if (environment.frameworks.isEmpty() && latest && latest->environment(environment.path)->sound &&
            (!environment.readable || isApproved(environment, history, task)))
            record.environments << EnvironmentRecord::of(environment, false);
    }
    return record;
}

bool isWorthRunning(const EnvironmentRecord& state, Retest which, const History& history)
{
    const Record* good = history.lastGood(state.path);
    return which == Retest::Approved ? good || state.sound : good && good->environment(state.path)->run.passed();
}

void noteRun(EnvironmentRecord& state, const TestRun& run, const History& history)
{
    state.run = run;
    const QStringList left = history.frameworksThatLostGpu(state.path, run);
    if (!left.isEmpty() && !run.failed())
        state.run.findings.prepend(makeFinding("history-card-lost", {state.name}, {state.path}, left));
    state.sound = !state.run.failed() && !state.run.couldNotTell() && left.isEmpty();
}

} // namespace

Findings remember(const Check& check)
{
    return check.machine.described || !check.complete ? Findings()
                                                      : History::add(Record::ofCheck(check.machine, check.findings));
}

void watchAndRemember(const MachineOverride& overrides, const Settings& settings,
                      const std::function<void(const Check&)>& report, const Task& task)
{
    QString stored;
    Findings notStored;
    const auto storeAndReport = [&](Check check) {
        if (const QString state = check.verdict + check.machine.driver.version.text();
            check.complete && std::exchange(stored, state) != state)
            notStored = remember(check);
        check.findings += notStored;
        report(check);
    };
    watchMachine(overrides, settings, storeAndReport, task);
}

Comparison lookForChanges(const Settings& settings, const Task& task)
{
    const History history = History::read(task);
    if (history.records.isEmpty())
        return {.findings = history.findings};
    const Check check = checkMachine({}, {}, settings, task);
    return Comparison::of(history, recordOf(check, history, task), Catalog::current());
}

Comparison recheck(Retest which, const Settings& settings, const Task& task)
{
    const QString stamp = driverStamp(task);
    const History history = History::read(task);
    const Check check = checkMachine({}, {}, settings, task);
    Record now = recordOf(check, history, task);
    now.kind = Record::Kind::Recheck;
    now.findings.clear();
    now.cards = testCards(check.machine, settings, task);
    const bool cardsUsable =
        std::ranges::any_of(now.cards.tests, &TestResult::passed) || !(now.cards.failed() || now.cards.couldNotTell());

    QStringList unapproved;
    for (EnvironmentRecord& state : now.environments) {
        const Environment& environment = *findBy(check.machine.environments, &Environment::path, state.path);
        const bool approved = environment.readable && isApproved(environment, history, task);
        if (environment.readable && !approved)
            unapproved << state.path;
        if (!cardsUsable) {
            state.sound = false;
        } else if (environment.changing || !environment.readable) {
            state.run.tests = {{.couldNotTell = true}};
        } else if (environment.frameworks.isEmpty()) {
            now.findings << makeFinding("history-framework-gone", {state.name}, {state.path})
                         << wayBackFor(environment);
        } else if (approved && isWorthRunning(state, which, history) && !environment.interpreter.isEmpty()) {
            noteRun(state, testEnvironment(environment, now.cards, check.machine, settings, task), history);
            noteTested(environment, state.sound && state.run.passed(), task);
            continue;
        }
        now.findings += filtered(check.findings, [&](const Finding& finding) {
            return cardsUsable && finding.subject.env == state.path &&
                   (finding.severity == Severity::Error || finding.cause == Cause::EnvBusy);
        });
    }
    Comparison comparison = Comparison::of(history, now, Catalog::current(), unapproved);
    comparison.findings = withAdvice(comparison.findings, check.machine);
    comparison.findings += History::add(now);
    logOn::noteSeen(stamp, task);
    return comparison;
}

} // namespace gearcheck
