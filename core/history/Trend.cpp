#include "core/history/Trend.h"

#include "core/history/RecordFilter.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QDateTime>
#include <QLocale>

namespace gearcheck {
namespace {

struct Sample {
    QDate day;
    QString driver;
    double gflops = 0;
};

QList<Sample> samplesOf(const QString& card, const QList<Record>& records)
{
    QList<Sample> samples;
    for (const Record& record : records) {
        const TestResult* test = findIf(
            record.cards.tests, [&](const TestResult& one) { return one.card == card && one.passed() && one.steady; });
        if (!test || samples.size() == RecordFilter::trendPoints)
            continue;
        const Sample sample{record.day(), record.machine.driver.version.text(), test->gflops()};
        if (samples.isEmpty() || samples.first().day != sample.day || samples.first().driver != sample.driver)
            samples.prepend(sample);
    }
    return samples;
}

} // namespace

std::optional<Chart> trendOf(const QString& card, const QList<Record>& records)
{
    const QList<Sample> samples = samplesOf(card, records);
    if (samples.size() < 2)
        return std::nullopt;
    const QDate today = QDate::currentDate();
    Chart chart{Chart::Kind::Lines, Text::tr("Arithmetic over time"), {}, {}, {{card}}};
    for (qsizetype at = 0; at < samples.size(); ++at) {
        const auto& [day, driver, gflops] = samples[at];
        //: A date pattern of QLocale::toString()
        const QString pattern = day.year() == today.year() ? Text::tr("d MMM") : Text::tr("d MMM yyyy");
        QString label = day == today ? Text::tr("Today") : QLocale().toString(day, pattern);
        while (chart.categories.contains(label))
            label += QChar(0x200b); // zero-width space
        chart.categories << label;
        chart.series.first().points << QPointF(static_cast<double>(at), gflops);
        if (at > 0 && samples[at - 1].driver != driver)
            chart.markers << Chart::Marker{static_cast<double>(at) - 0.5,
                                           Text::tr("driver %1 → %2").arg(samples[at - 1].driver, driver)};
    }
    chart.scaleFlops();
    return chart;
}

} // namespace gearcheck
