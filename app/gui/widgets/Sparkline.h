#pragma once

#include <QWidget>

namespace gearcheck::gui {

// Plots the last minute of a fraction between 0 and 1, at one value a second.
class Sparkline : public QWidget {
public:
    Sparkline() { setMinimumSize(80, 40); }

    void add(double share);
    void clear();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<double> m_shares;
};

} // namespace gearcheck::gui
