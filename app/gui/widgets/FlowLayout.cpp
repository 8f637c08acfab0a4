#include "app/gui/widgets/FlowLayout.h"

#include <QWidget>

namespace gearcheck::gui {

FlowLayout::FlowLayout(std::initializer_list<QWidget*> widgets, int gap) : m_gap(gap)
{
    setContentsMargins({});
    for (QWidget* widget : widgets)
        m_items << new QWidgetItem(widget);
}

FlowLayout::~FlowLayout()
{
    qDeleteAll(m_items);
}

QSize FlowLayout::minimumSize() const
{
    QSize largest(0, 0);
    for (const QLayoutItem* item : m_items)
        largest = largest.expandedTo(item->sizeHint());
    return largest;
}

void FlowLayout::setGeometry(const QRect& area)
{
    QLayout::setGeometry(area);
    arrange(area, true);
}

int FlowLayout::arrange(const QRect& area, bool move) const
{
    constexpr int betweenLines = 6;
    const int lineHeight = minimumSize().height();
    QPoint next(0, 0);
    for (QLayoutItem* item : m_items) {
        if (item->isEmpty())
            continue;
        const QSize size = item->sizeHint();
        if (next.x() > 0 && next.x() + size.width() > area.width())
            next = {0, next.y() + lineHeight + betweenLines};
        if (move)
            item->setGeometry({area.topLeft() + next + QPoint(0, (lineHeight - size.height()) / 2), size});
        next.rx() += size.width() + m_gap;
    }
    return next.y() + lineHeight;
}

} // namespace gearcheck::gui
