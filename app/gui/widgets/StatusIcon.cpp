#include "app/gui/widgets/StatusIcon.h"

#include "app/gui/Theme.h"

#include <QIconEngine>
#include <QPainter>

namespace gearcheck::gui {
namespace {

void paintStatus(QPainter& painter, const QRect& place, Status status, int stepNumber)
{
    const std::array colours{theme::good,       theme::warning, theme::bad,  theme::muted,
                             theme::neutralBar, theme::accent,  theme::muted};
    const QColor colour = colours.at(static_cast<std::size_t>(status));
    const bool hollow = status == Status::OtherStep || status == Status::Absent;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(place.topLeft());
    painter.scale(place.width() / 20.0, place.width() / 20.0);
    painter.setPen(QPen(colour, 1.2));
    painter.setBrush(hollow ? QBrush() : QBrush(colour));
    painter.drawEllipse(QPointF(10, 10), 9.3, 9.3);

    painter.setPen(QPen(hollow ? colour : theme::card, 2.1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    QFont font = painter.font();
    font.setPixelSize(12);
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    switch (status) {
    case Status::Good:
        painter.drawPolyline(QPolygonF({{5.6, 10.3}, {8.7, 13.4}, {14.4, 6.9}}));
        break;
    case Status::Bad:
        painter.drawLines({QLineF(6.4, 6.4, 13.6, 13.6), QLineF(13.6, 6.4, 6.4, 13.6)});
        break;
    case Status::Warning:
        painter.drawLines({QLineF(10, 5.2, 10, 10.8), QLineF(10, 14.4, 10, 14.6)});
        break;
    case Status::Absent:
        painter.drawLine(QLineF(6.5, 10, 13.5, 10));
        break;
    default:
        painter.drawText(QRectF(0, 0, 20, 20), Qt::AlignCenter,
                         status == Status::Unknown ? "?" : QString::number(stepNumber));
    }
    painter.restore();
}

// Paints on demand, so an icon is sharp at any scale and uses the current theme's colours.
class StatusEngine : public QIconEngine {
public:
    explicit StatusEngine(Status status) : m_status(status) {}

    QIconEngine* clone() const override { return new StatusEngine(m_status); }

    void paint(QPainter* painter, const QRect& place, QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        paintStatus(*painter, place, m_status, 0);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap made(size);
        made.fill(Qt::transparent);
        QPainter painter(&made);
        paint(&painter, made.rect(), mode, state);
        return made;
    }

private:
    Status m_status;
};

} // namespace

QIcon statusIcon(Status status)
{
    return QIcon(new StatusEngine(status));
}

StatusIcon::StatusIcon(Status status, int size)
{
    setFixedSize(size, size);
    setStatus(status);
}

QString StatusIcon::wordFor(Status status)
{
    const QStringList words{tr("Fine"),      tr("Warning"),      tr("Problem"), tr("Could not tell"),
                            tr("Not there"), tr("Current step"), tr("Not done")};
    return words[static_cast<int>(status)];
}

void StatusIcon::setStatus(Status status, int stepNumber)
{
    m_status = status;
    m_stepNumber = stepNumber;
    setAccessibleName(wordFor(status));
    setToolTip(wordFor(status));
    update();
}

void StatusIcon::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintStatus(painter, rect(), m_status, m_stepNumber);
}

} // namespace gearcheck::gui
