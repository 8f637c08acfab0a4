#include "core/smoke/Charts.h"

#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <cmath>

namespace gearcheck {
namespace {

using Role = Chart::Role;

void addBar(Chart& chart, const QString& label, Role role, double value)
{
    if (value > 0)
        chart.series << Chart::Series{label, role, {{0, value}}};
}

// Two GPUs of the same model need different labels.
QString cardLabel(const TestResult& test, const QList<TestResult>& all)
{
    const bool hasTwin = std::ranges::any_of(
        all, [&](const TestResult& other) { return other.card == test.card && other.device != test.device; });
    return hasTwin ? QString("%1 (%2)").arg(test.card, test.device) : test.card;
}

Chart speedBars(const QString& title, const QList<TestResult>& cards, Speed Speeds::* which)
{
    Chart chart{Chart::Kind::Bars, title, Text::tr("GB/s")};
    for (const TestResult& test : cards) {
        const QString card = cardLabel(test, cards);
        const Speed& speed = test.speeds.*which;
        const bool several = cards.size() > 1;
        if (which == &Speeds::toCard) {
            //: %1: a GPU's name
            addBar(chart, several ? Text::tr("To %1").arg(card) : Text::tr("To the GPU"), Role::Card, speed.card);
            //: %1: a GPU's name
            addBar(chart, several ? Text::tr("From %1").arg(card) : Text::tr("From the GPU"), Role::Card,
                   test.speeds.fromCard.card);
        } else {
            addBar(chart, several ? card : Text::tr("This GPU"), Role::Card, speed.card);
        }
        //: %1: a GPU's name
        addBar(chart, several ? Text::tr("Limit of %1").arg(card) : Text::tr("Its limit"), Role::Limit, speed.limit);
    }
    if (!cards.isEmpty())
        addBar(chart, Text::tr("CPU"), Role::Processor, (cards.first().speeds.*which).processor);
    if (which == &Speeds::arithmetic)
        chart.scaleFlops();
    return chart;
}

// One framework's rates by matrix size: on each GPU, then on the CPU.
Chart rateLines(const QList<TestResult>& tests)
{
    //: %1: a framework
    Chart chart{Chart::Kind::Lines, Text::tr("%1: speed by matrix size").arg(tests.first().framework)};
    const auto addLine = [&](const QString& label, Role role, const QList<RateSample>& rates) {
        Chart::Series series{label, role};
        for (const RateSample& sample : rates) {
            const QString size = QString::number(sample.size);
            if (!chart.categories.contains(size))
                chart.categories << size;
            series.points << QPointF(static_cast<double>(chart.categories.indexOf(size)), sample.gflops);
        }
        if (!rates.isEmpty())
            chart.series << series;
    };
    for (const TestResult& test : filtered(tests, &TestResult::ranOnCard))
        addLine(cardLabel(test, tests), Role::Card, test.rates);
    addLine(Text::tr("CPU"), Role::Processor,
            tests.last().ranOnCard() ? tests.last().processorRates : tests.last().rates);
    chart.scaleFlops();
    return chart;
}

Chart bestOfEachLine(Chart chart, const QString& title)
{
    for (Chart::Series& line : chart.series)
        line.points = {{0, std::ranges::max(line.points, {}, &QPointF::y).y()}};
    return {Chart::Kind::Bars, title, chart.unit, {}, chart.series};
}

} // namespace

double Chart::highestValue() const
{
    double highest = 0;
    for (const Series& line : series) {
        for (const QPointF& point : line.points)
            highest = std::max(highest, point.y());
    }
    return highest;
}

double Chart::axisEnd() const
{
    const double wanted = std::max(highestValue(), 1e-6) * (kind == Kind::Bars ? 1.25 : 1.05);
    const double step = 2 * std::pow(10, std::floor(std::log10(wanted / 2)));
    return kind == Kind::Bars ? wanted : std::ceil(wanted / step) * step;
}

void Chart::scaleFlops()
{
    const bool tera = highestValue() >= 1000;
    unit = tera ? Text::tr("TFLOP/s") : Text::tr("GFLOP/s");
    for (Series& line : series) {
        for (QPointF& point : line.points)
            point.ry() /= tera ? 1000 : 1;
    }
}

QString Chart::caption() const
{
    //: %1: a unit, such as GB/s
    return kind == Kind::Bars ? Text::tr("%1, more is better").arg(unit) : unit;
}

QStringList Chart::readings() const
{
    QStringList all;
    for (const Series& line : series) {
        for (const QPointF& point : line.points) {
            const QString value = Units::rate(point.y()) + ' ' + unit;
            //: %1: a line of a chart; %2: a place on its axis; %3: the value there
            all << (kind != Kind::Bars
                        ? Text::tr("%1, %2: %3").arg(line.label, categories.value(qRound(point.x())), value)
                        : Text::tr("%1: %2").arg(line.label, value));
        }
    }
    return all + transformed(markers, &Marker::label);
}

QString Chart::asText() const
{
    return title + ". " + readings().join("; ");
}

QList<Chart> chartsOf(const TestRun& run, const std::optional<Chart>& trend)
{
    const QList<TestResult> timed =
        filtered(run.tests, [](const TestResult& test) { return test.passed() && test.gflops() > 0; });
    const auto of = [&](const QString& framework) {
        return filtered(timed, [&](const TestResult& test) { return test.framework == framework; });
    };
    const QList<TestResult> cards = of({});
    QList<Chart> charts{speedBars(Text::tr("Arithmetic"), cards, &Speeds::arithmetic),
                        speedBars(Text::tr("Memory speed"), cards, &Speeds::memory), trend.value_or(Chart()),
                        speedBars(Text::tr("Transfer speed"), cards, &Speeds::toCard)};
    QStringList frameworks = transformed(timed, &TestResult::framework);
    frameworks.removeAll(QString());
    frameworks.removeDuplicates();
    for (const QString& framework : frameworks)
        //: %1: a framework
        charts << bestOfEachLine(rateLines(of(framework)), Text::tr("%1: arithmetic").arg(framework));
    if (cards.isEmpty() && !frameworks.isEmpty())
        charts << rateLines(of(frameworks.first()));
    charts.removeIf([](const Chart& chart) { return chart.series.isEmpty(); });
    return charts;
}

} // namespace gearcheck
