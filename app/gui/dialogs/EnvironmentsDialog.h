#pragma once

#include "app/gui/Job.h"
#include "app/gui/widgets/WidgetFactory.h"
#include "core/setup/ReviewedAction.h"

#include <QDialog>

namespace gearcheck::gui {

// Lists the environments that Gearcheck made, and removes one after asking.
class EnvironmentsDialog : public QDialog {
    Q_OBJECT
public:
    EnvironmentsDialog(Settings settings, QWidget* parent);

private:
    void list();
    void ask();
    void showReview(const ReviewedAction& reviewed);
    void remove(const ReviewedAction& reviewed);

    Settings m_settings;
    Job* m_job;
    QTreeWidget* m_rows;
    QBoxLayout* m_notes;
    QPushButton* m_remove;
    QList<Environment> m_made;
};

} // namespace gearcheck::gui
