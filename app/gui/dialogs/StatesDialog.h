#pragma once

#include "app/gui/Job.h"
#include "app/gui/widgets/WidgetFactory.h"
#include "core/setup/ReviewedAction.h"

#include <QDialog>

namespace gearcheck::gui {

// Lists an environment's earlier states. Accepted once it has gone back to one.
class StatesDialog : public QDialog {
    Q_OBJECT
public:
    StatesDialog(const Environment& environment, const Settings& settings, QWidget* parent);

private:
    void showStates(const QList<EarlierState>& states);
    void showSelection();

    QList<EarlierState> m_states;
    QTreeWidget* m_rows;
    QBoxLayout* m_notes;
    QPushButton* m_goBack;
};

} // namespace gearcheck::gui
