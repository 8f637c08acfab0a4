#pragma once

#include "core/smoke/Charts.h"

#include <QFrame>

class QBoxLayout;
class QLabel;

namespace gearcheck::gui {

// A titled chart. While it has the focus, the arrow keys step through its values.
class ChartCard : public QFrame {
    Q_OBJECT
public:
    explicit ChartCard(const Chart& chart);

protected:
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void draw();
    void readOut();

    Chart m_chart;
    QStringList m_readings;
    qsizetype m_current = 0;
    QLabel* m_caption;
    QBoxLayout* m_legend;
    QBoxLayout* m_drawing;
    QColor m_drawnOn;
};

// Lays out bar charts two to a row, and line charts at full width.
void addCharts(QBoxLayout* column, const QList<Chart>& charts);

QColor seriesColour(const Chart& chart, qsizetype index);

} // namespace gearcheck::gui
