#include "app/gui/charts/ChartCard.h"

#include "app/gui/Theme.h"
#include "app/gui/charts/QtChart.h"
#include "app/gui/widgets/WidgetFactory.h"

#include <QKeyEvent>

namespace gearcheck::gui {

QColor seriesColour(const Chart& chart, qsizetype index)
{
    const Chart::Role role = chart.series[index].role;
    if (role != Chart::Role::Card)
        return role == Chart::Role::Limit ? theme::outline : theme::neutralBar;
    // Bars are labelled, so they share one colour; lines need different shades.
    return chart.kind == Chart::Kind::Bars ? theme::accent
                                           : theme::accent.darker(100 + 30 * static_cast<int>(index % 3));
}

ChartCard::ChartCard(const Chart& chart)
    : m_chart(chart), m_readings(chart.readings()), m_caption(oneLineLabel(chart.caption(), "small")),
      m_legend(row({})), m_drawing(column({}))
{
    m_caption->setObjectName("caption");
    setProperty("role", "card");
    setLayout(column({row({Grow{label(chart.title, "heading")}, m_legend, m_caption}), Grow{m_drawing}}, 4));
    layout()->setContentsMargins(15, 11, 15, 8);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(chart.asText());
    draw();
}

void ChartCard::draw()
{
    m_drawnOn = theme::card;
    QWidget* drawing = qtChart(m_chart);
    const bool bars = m_chart.kind == Chart::Kind::Bars;
    const qsizetype count = m_chart.series.size();
    drawing->setObjectName("chart");
    drawing->setFocusPolicy(Qt::NoFocus);
    drawing->setMinimumHeight(bars ? 12 + 38 * static_cast<int>(count) : 125);
    clearLayout(m_drawing);
    m_drawing->addWidget(drawing, 1);

    clearLayout(m_legend);
    for (qsizetype at = 0; !bars && count > 1 && at < count; ++at) {
        QLabel* dot = oneLineLabel("●", "small");
        dot->setStyleSheet("color: " + seriesColour(m_chart, at).name());
        m_legend->addLayout(row({dot, oneLineLabel(m_chart.series[at].label, "small")}, 4));
    }
}

// Qt Charts keeps the colours that it was given.
void ChartCard::changeEvent(QEvent* event)
{
    QFrame::changeEvent(event);
    if (event->type() == QEvent::StyleChange && m_drawnOn.isValid() && m_drawnOn != theme::card)
        QMetaObject::invokeMethod(this, &ChartCard::draw, Qt::QueuedConnection);
}

void ChartCard::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key < Qt::Key_Left || key > Qt::Key_Down) {
        QFrame::keyPressEvent(event);
        return;
    }
    m_current = std::clamp<qsizetype>(m_current + (key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1), 0,
                                      m_readings.size() - 1);
    readOut();
}

void ChartCard::focusInEvent(QFocusEvent* event)
{
    QFrame::focusInEvent(event);
    readOut();
}

void ChartCard::focusOutEvent(QFocusEvent* event)
{
    QFrame::focusOutEvent(event);
    m_caption->setText(m_chart.caption());
}

void ChartCard::readOut()
{
    m_caption->setText(m_readings.value(m_current));
    setAccessibleDescription(m_caption->text());
}

void addCharts(QBoxLayout* column, const QList<Chart>& charts)
{
    QBoxLayout* pair = nullptr;
    for (const Chart& chart : charts) {
        if (!pair || chart.kind == Chart::Kind::Lines) {
            pair = row({}, 16);
            column->addLayout(pair, 1);
        }
        auto* made = new ChartCard(chart);
        made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // a longer caption must not widen it
        pair->addWidget(made, 1);
        if (pair->count() == 2 || chart.kind == Chart::Kind::Lines)
            pair = nullptr;
    }
}

} // namespace gearcheck::gui
