#include "core/history/RecordFilter.h"

#include <QDateTime>

namespace gearcheck {

bool RecordFilter::isAmongNewest(const QStringList& subject, qsizetype count)
{
    return ++m_seen[subject] <= count;
}

bool RecordFilter::addsSpeeds(const QString& environment, const TestRun& run)
{
    bool adds = false;
    for (const TestResult& test : run.tests) {
        if (test.steady && test.passed())
            adds |= isAmongNewest({"speed", environment, test.name, test.card, test.device}, runsCompared);
    }
    return adds;
}

bool RecordFilter::addsTrendPoint(const Record& record)
{
    const QString point = record.day().toString(Qt::ISODate) + ' ' + record.machine.driver.version.text();
    bool adds = false;
    for (const TestResult& test : record.cards.tests) {
        if (test.steady && test.passed() && std::exchange(m_lastPoint[test.card], point) != point)
            adds |= isAmongNewest({"trend", test.card}, trendPoints);
    }
    return adds;
}

std::optional<Record> RecordFilter::keep(Record record)
{
    const QString kind = QString::number(static_cast<int>(record.kind));
    bool wanted = record.environments.isEmpty() && isAmongNewest({"cards", kind});
    wanted |= record.cardsAreGood() && isAmongNewest({record.cards.tests.isEmpty() ? "checked" : "passed"});
    wanted |= addsSpeeds({}, record.cards);
    wanted |= addsTrendPoint(record);
    for (EnvironmentRecord& environment : record.environments) {
        const bool lastGood = record.isGood(environment) &&
                              isAmongNewest({environment.run.passed() ? "passed" : "checked", environment.path});
        wanted |= lastGood;
        wanted |= isAmongNewest({"environment", kind, environment.path});
        wanted |= addsSpeeds(environment.path, environment.run);
        if (!lastGood)
            environment.packages.clear();
    }
    return wanted ? std::optional(std::move(record)) : std::nullopt;
}

} // namespace gearcheck
