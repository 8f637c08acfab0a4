#pragma once

#include "app/gui/widgets/WidgetFactory.h"
#include "core/check/Check.h"

namespace gearcheck::gui {

// A table with a row per environment and a column per framework. The user's selection survives updates.
class EnvironmentGrid : public QWidget {
    Q_OBJECT
public:
    EnvironmentGrid();

    void showCheck(const Check& check);
    QString chosenPath() const;
    QString chosenFramework() const; // empty unless the user picked a framework's cell

Q_SIGNALS:
    void chosen();

private:
    void addRow(const Check& check, const Environment& environment);

    QTreeWidget* m_table;
    bool m_userChose = false;
};

} // namespace gearcheck::gui
