#pragma once

#include <QLayout>

namespace gearcheck::gui {

// A row that wraps, since a translation may be twice as long.
class FlowLayout : public QLayout {
public:
    FlowLayout(std::initializer_list<QWidget*> widgets, int gap);
    ~FlowLayout() override;
    Q_DISABLE_COPY_MOVE(FlowLayout)

    void addItem(QLayoutItem* item) override { m_items << item; }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem* itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem* takeAt(int index) override { return itemAt(index) ? m_items.takeAt(index) : nullptr; }

    Qt::Orientations expandingDirections() const override { return Qt::Horizontal; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false); }
    QSize minimumSize() const override;
    QSize sizeHint() const override { return minimumSize(); }
    void setGeometry(const QRect& area) override;

private:
    int arrange(const QRect& area, bool move) const;

    QList<QLayoutItem*> m_items;
    int m_gap;
};

} // namespace gearcheck::gui
