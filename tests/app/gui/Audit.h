#pragma once

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAccessible>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>

namespace gearcheck::tests {

inline bool isClipped(const QWidget* widget)
{
    const auto* label = qobject_cast<const QLabel*>(widget);
    if (label && label->wordWrap())
        return widget->heightForWidth(widget->width()) > widget->height() + 1;
    if (const auto* box = qobject_cast<const QComboBox*>(widget)) {
        constexpr int arrowWidth = 24;
        return !box->isEditable() &&
               box->fontMetrics().horizontalAdvance(box->currentText()) + arrowWidth > box->width();
    }
    return (label || qobject_cast<const QAbstractButton*>(widget)) && widget->sizeHint().width() > widget->width() + 1;
}

// What in a window is clipped, has no accessible name, cannot be reached by keyboard, or rivals the main action.
inline QStringList accessFaultsIn(QWidget* window)
{
    QStringList faults;
    QStringList mainActions;
    for (QWidget* widget : window->findChildren<QWidget*>()) {
        const auto* label = qobject_cast<QLabel*>(widget);
        const bool isButton = qobject_cast<QAbstractButton*>(widget) != nullptr;
        const bool isControl = isButton || qobject_cast<QComboBox*>(widget) || qobject_cast<QLineEdit*>(widget) ||
                               qobject_cast<QPlainTextEdit*>(widget) || widget->inherits("QTreeView");
        if (!widget->isVisible() || widget->window() != window || qobject_cast<QComboBox*>(widget->parentWidget()) ||
            widget->objectName().startsWith("qt_"))
            continue;
        const QString name =
            widget->objectName() + ' ' + (label ? label->text().left(40) : widget->metaObject()->className());
        if (isControl && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            faults << "no name: " + name;
        if (isControl && (widget->focusPolicy() & Qt::TabFocus) == 0 && !widget->inherits("QRadioButton"))
            faults << "no keyboard: " + name;
        if (widget->property("role") == "primary" && widget->isEnabled())
            mainActions << widget->objectName();
        if (isClipped(widget))
            faults << "clipped: " + name;
        if (const auto* scroller = qobject_cast<QScrollArea*>(widget);
            scroller && scroller->horizontalScrollBar()->maximum() > 0)
            faults << "too wide: " + name;
    }
    if (mainActions.size() > 1)
        faults << "several main actions: " + mainActions.join(' ');
    return faults;
}

} // namespace gearcheck::tests
