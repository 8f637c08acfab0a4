#include "core/history/Record.h"

#include "core/diagnose/Rules.h"
#include "core/machine/Labels.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QDateTime>
#include <QLocale>

namespace gearcheck {
using RecordKind = Record::Kind;

GEARCHECK_DEFINE_JSON_ENUM(RecordKind, {RecordKind::Check, "check"}, {RecordKind::Test, "test"},
                           {RecordKind::Recheck, "recheck"})
GEARCHECK_DEFINE_JSON(EnvironmentRecord, path, name, packages, sound, run)
GEARCHECK_DEFINE_JSON(Record, kind, time, machine, driverSound, cards, environments, findings)

EnvironmentRecord EnvironmentRecord::of(const Environment& environment, bool sound, const TestRun& run)
{
    EnvironmentRecord record{environment.path, environment.name, {}, sound, run};
    for (const Package& package : environment.packages)
        record.packages[package.name] = package.version.text();
    return record;
}

Record Record::of(Kind kind, const Machine& machine)
{
    const auto fault = diagnoseCardAndDriver(machine);
    Record record{kind, QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs), machine,
                  !fault || fault->cause == Cause::NoGpu};
    record.machine.environments.clear();
    return record;
}

Record Record::ofCheck(const Machine& machine, const Findings& findings)
{
    Record record = of(Kind::Check, machine);
    record.findings = findings;
    for (const Environment& environment : machine.environments) {
        const Findings own =
            filtered(findings, [&](const Finding& finding) { return finding.subject.env == environment.path; });
        if (!environment.frameworks.isEmpty())
            record.environments << EnvironmentRecord::of(environment, !environment.changing &&
                                                                          worstSeverity(own) != Severity::Error);
    }
    return record;
}

const EnvironmentRecord* Record::environment(const QString& path) const
{
    return findBy(environments, &EnvironmentRecord::path, path);
}

bool Record::cardsAreGood() const
{
    return driverSound && !cards.failed() && !cards.couldNotTell();
}

bool Record::isGood(const EnvironmentRecord& state) const
{
    return state.sound && driverSound && !cards.failed();
}

QDate Record::day() const
{
    return QDateTime::fromString(time, Qt::ISODate).toLocalTime().date();
}

TestRun Record::allTests() const
{
    TestRun all = cards;
    for (const EnvironmentRecord& one : environments)
        all = all + one.run;
    return all;
}

QString Record::timeText() const
{
    return QLocale().toString(QDateTime::fromString(time, Qt::ISODate).toLocalTime(), QLocale::ShortFormat);
}

QStringList Record::summaryHeadings()
{
    return {Text::tr("When"), Text::tr("What"), Text::tr("Driver"), Text::tr("Result")};
}

QStringList Record::summary() const
{
    const TestRun run = allTests();
    const Findings all = findings + run.findings;
    const Severity worst = worstSeverity(all);
    QString result = kind == Kind::Check ? Text::tr("Nothing wrong was found") : run.verdict();
    if (const Finding* problem = findBy(all, &Finding::severity, worst); problem && worst != Severity::Info)
        result = problem->title();
    const QStringList kinds{Text::tr("Check"),
                            environments.isEmpty() ? Text::tr("Test")
                                                   : Text::tr("Test of “%1”").arg(environments.first().name),
                            Text::tr("Re-check")};
    return {timeText(), kinds[static_cast<int>(kind)], Labels::driver(machine.driver), result};
}

} // namespace gearcheck
