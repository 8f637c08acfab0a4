#pragma once

#include "core/history/Record.h"

#include <QHash>

namespace gearcheck {

// Picks the records that comparisons, reports and trends use, so that memory does not grow with the history's length.
class RecordFilter {
public:
    static constexpr qsizetype runsCompared = 5;
    static constexpr qsizetype trendPoints = 8;

    // Takes the records newest first. No value if newer ones answer all that this one could. Package lists stay only
    // where an environment's last good state is.
    std::optional<Record> keep(Record record);

private:
    bool isAmongNewest(const QStringList& subject, qsizetype count = 1);
    bool addsSpeeds(const QString& environment, const TestRun& run);
    bool addsTrendPoint(const Record& record);

    QHash<QStringList, qsizetype> m_seen;
    QHash<QString, QString> m_lastPoint; // by card: its day and driver
};

} // namespace gearcheck
