#pragma once

#include "core/machine/Machine.h"
#include "core/smoke/TestRun.h"

#include <QDate>

namespace gearcheck {

struct EnvironmentRecord {
    QString path;
    QString name;
    std::map<QString, QString> packages; // name to version
    bool sound = false;                  // healthy according to its test, or else to its files
    TestRun run;                         // empty if it was not tested

    static EnvironmentRecord of(const Environment& environment, bool sound, const TestRun& run = {});
};

// One check or test, as the history keeps it.
struct Record {
    enum class Kind { Check, Test, Recheck };

    Kind kind = Kind::Check;
    QString time;    // ISO 8601, UTC
    Machine machine; // without its environments
    bool driverSound = false;
    TestRun cards;
    QList<EnvironmentRecord> environments; // those with a framework
    Findings findings;                     // other than those of the tests

    static Record of(Kind kind, const Machine& machine); // timestamped now, with no environments yet
    static Record ofCheck(const Machine& machine, const Findings& findings);

    const EnvironmentRecord* environment(const QString& path) const;
    bool cardsAreGood() const;
    bool isGood(const EnvironmentRecord& state) const; // `state` is one of `environments`
    TestRun allTests() const;
    QDate day() const; // in local time
    QString timeText() const;
    QStringList summary() const; // time, kind, driver and result
    static QStringList summaryHeadings();
};

GEARCHECK_DECLARE_JSON(Record)

} // namespace gearcheck
