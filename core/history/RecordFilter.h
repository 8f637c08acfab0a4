#pragma once

#include "core/history/Record.h"

#include <QHash>

namespace gearcheck {

// Picks the records that comparisons, reports and trends use, so that memory does not grow with the history's length.
class RecordFilter {
public:
    static constexpr qsizetype runsCompared = 5;
    static constexpr qsizetype trendPoints = 8;

    // Call with the newest record first. Returns no value if newer records make this one redundant. Package lists
    // are kept only for an environment's last good state.
    std::optional<Record> keep(Record record);

private:
    bool isAmongNewest(const QStringList& subject, qsizetype count = 1);
    bool addsSpeeds(const QString& environment, const TestRun& run);
    bool addsTrendPoint(const Record& record);

    QHash<QStringList, qsizetype> m_seen;
    QHash<QString, QString> m_lastPoint; // GPU to the day and driver of its last trend point
};

} // namespace gearcheck
