#pragma once

#include "core/history/Record.h"
#include "core/smoke/Charts.h"
#include "core/util/Task.h"

namespace gearcheck {

// The stored checks and tests. Each record has its own file, so two processes never write to the same one.
struct History {
    QList<Record> records; // the newest first; only those that RecordFilter keeps
    Findings findings;     // about files that could not be opened

    // Visits every record, the newest first, holding one at a time. A damaged record is set aside, and one of a newer
    // format is left as it is.
    static Findings forEach(const std::function<void(const Record&)>& visit, const Task& task = {});
    static History read(const Task& task = {});
    // Returns a finding if the record could not be stored, which must not fail a check.
    static Findings add(const Record& record);

    // The newest record in which the GPUs, or this environment, passed a test. Failing that, the newest in which a
    // check found nothing wrong with them.
    const Record* lastGood() const;
    const Record* lastGood(const QString& environment) const;

    // The environment's frameworks that used a GPU when it last passed, but not in the run `now`.
    QStringList frameworksThatLostGpu(const QString& environment, const TestRun& now) const;

    // The run's charts, plus its first GPU's speed over time.
    QList<Chart> chartsFor(const TestRun& run) const;
};

// One line for every record, the newest first.
struct HistoryTable {
    QList<QStringList> rows;
    Findings findings;

    static HistoryTable read(const Task& task = {});
};

} // namespace gearcheck
