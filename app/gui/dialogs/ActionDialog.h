#pragma once

#include "app/gui/Job.h"
#include "core/setup/ReviewedAction.h"

#include <QDialog>

class QBoxLayout;
class QLabel;

namespace gearcheck::gui {

// Shows what an undo or a restore would do, and carries it out if the user confirms. Accepted when done.
class ActionDialog : public QDialog {
    Q_OBJECT
public:
    ActionDialog(const Action& action, const Settings& settings, QWidget* parent);

    void reject() override;

private:
    void showReview(const ReviewedAction& reviewed);
    void carryOut(const ReviewedAction& reviewed);

    Job* m_job;
    QLabel* m_question;
    QBoxLayout* m_body;
    QPushButton* m_keep;
    QPushButton* m_confirm;
};

} // namespace gearcheck::gui
