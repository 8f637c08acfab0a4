#include "app/gui/charts/QtChart.h"

#include "app/gui/Theme.h"
#include "app/gui/charts/ChartCard.h"
#include "app/gui/widgets/WidgetFactory.h"
#include "core/util/Text.h"

#include <QApplication>
#include <QBarCategoryAxis>
#include <QBarSet>
#include <QChartView>
#include <QGraphicsLayout>
#include <QHorizontalStackedBarSeries>
#include <QLineSeries>
#include <QValueAxis>

namespace gearcheck::gui {
namespace {

template <class Axis>
Axis* addAxis(QChart* drawing, Qt::Alignment side)
{
    auto* axis = new Axis;
    QFont font = QApplication::font();
    font.setPixelSize(12);
    axis->setLabelsFont(font);
    axis->setLabelsColor(theme::muted);
    axis->setTruncateLabels(false);
    axis->setLineVisible(false);
    axis->setGridLineVisible(false);
    drawing->addAxis(axis, side);
    return axis;
}

void addSeries(QChart* drawing, QAbstractSeries* series)
{
    drawing->addSeries(series);
    for (QAbstractAxis* axis : drawing->axes())
        series->attachAxis(axis);
}

// Qt Charts reads axis labels as HTML.
QStringList escaped(QStringList labels)
{
    for (QString& text : labels)
        text = text.toHtmlEscaped();
    return labels;
}

// Colour and label belong to a whole series, so each bar is a series with one value.
void addBars(QChart* drawing, const Chart& chart)
{
    QStringList names;
    for (const Chart::Series& series : chart.series)
        names.prepend(series.label); // the axis runs upwards
    addAxis<QBarCategoryAxis>(drawing, Qt::AlignLeft)->append(escaped(names));
    auto* values = addAxis<QValueAxis>(drawing, Qt::AlignBottom);
    values->hide();
    drawing->setMargins({0, 0, 20, 0}); // for the longest bar's figure

    auto* bars = new QHorizontalStackedBarSeries;
    bars->setBarWidth(0.55);
    addSeries(drawing, bars);
    for (qsizetype at = 0; at < chart.series.size(); ++at) {
        const double value = chart.series[at].points.last().y();
        const qsizetype place = chart.series.size() - 1 - at;
        auto* set = new QBarSet(chart.series[at].label);
        for (qsizetype category = 0; category < chart.series.size(); ++category)
            set->append(category == place ? value : 0);
        bars->append(set);
        set->setColor(seriesColour(chart, at));
        set->setBorderColor(seriesColour(chart, at));

        auto* figure = new QGraphicsSimpleTextItem(Units::rate(value), drawing);
        QFont font = QApplication::font();
        font.setPixelSize(12);
        font.setWeight(QFont::DemiBold);
        figure->setFont(font);
        figure->setBrush(theme::text);
        const double share = value / chart.axisEnd();
        const double level = (static_cast<double>(at) + 0.5) / static_cast<double>(chart.series.size());
        QObject::connect(drawing, &QChart::plotAreaChanged, drawing, [=](const QRectF& area) {
            figure->setPos(area.left() + share * area.width() + 8,
                           area.top() + level * area.height() - figure->boundingRect().height() / 2);
        });
    }
    values->setRange(0, chart.axisEnd());
}

// The top left corner of a marker's label: beside its line, inside the plot, and clear of its neighbours'.
QPointF markerLabelAt(double x, qsizetype index, QSizeF size, const QRectF& plot)
{
    return {x + 6 + size.width() > plot.right() ? x - 6 - size.width() : x + 6,
            plot.bottom() - 4 - static_cast<double>(index % 3 + 1) * size.height()};
}

void addMarkers(QChart* drawing, const Chart& chart)
{
    for (qsizetype at = 0; at < chart.markers.size(); ++at) {
        auto* line = new QGraphicsLineItem(drawing);
        line->setPen(QPen(theme::muted, 1, Qt::DashLine));
        auto* text = new QGraphicsSimpleTextItem(chart.markers[at].label, drawing);
        text->setFont(drawing->axes().first()->labelsFont());
        text->setBrush(theme::muted);
        const double share = (chart.markers[at].x + 0.5) / static_cast<double>(chart.categories.size());
        QObject::connect(drawing, &QChart::plotAreaChanged, drawing, [=](const QRectF& area) {
            const double x = area.left() + share * area.width();
            line->setLine(x, area.top(), x, area.bottom());
            text->setPos(markerLabelAt(x, at, text->boundingRect().size(), area));
        });
    }
}

void addLines(QChart* drawing, const Chart& chart)
{
    addAxis<QBarCategoryAxis>(drawing, Qt::AlignBottom)->append(escaped(chart.categories));
    auto* values = addAxis<QValueAxis>(drawing, Qt::AlignLeft);
    values->setGridLineVisible(true);
    values->setGridLineColor(theme::border);
    values->setTickCount(3);
    values->setLabelFormat("%g");
    for (qsizetype at = 0; at < chart.series.size(); ++at) {
        auto* line = new QLineSeries;
        line->append(chart.series[at].points);
        addSeries(drawing, line);
        line->setPen(QPen(seriesColour(chart, at), 2));
        line->setPointsVisible(true);
        line->setMarkerSize(3);
    }
    values->setRange(0, chart.axisEnd());
    drawing->axes(Qt::Horizontal).first()->setRange(chart.categories.first(), chart.categories.last());
    addMarkers(drawing, chart);
}

} // namespace

QWidget* qtChart(const Chart& chart)
{
    auto* drawing = new QChart;
    drawing->legend()->hide();
    drawing->setBackgroundVisible(false);
    drawing->setMargins({});
    drawing->layout()->setContentsMargins(0, 0, 0, 0);
    (chart.kind == Chart::Kind::Bars ? addBars : addLines)(drawing, chart);
    auto* view = new Flexible<QChartView>(drawing);
    view->setRenderHint(QPainter::Antialiasing);
    view->setBackgroundBrush(theme::card);
    return view;
}

} // namespace gearcheck::gui
