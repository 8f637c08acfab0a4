#pragma once

#include "app/gui/Job.h"
#include "core/transaction/Undo.h"

#include <QDialog>

class QBoxLayout;
class QLabel;

namespace gearcheck::gui {

// Shows what undoing an environment's last change would do, and undoes it if the user confirms. Accepted when done.
class UndoDialog : public QDialog {
    Q_OBJECT
public:
    UndoDialog(const QString& environment, QWidget* parent);

    void reject() override;

private:
    void showReview(const Undo& reviewed);
    void carryOut(const Undo& reviewed);

    Job* m_job;
    QLabel* m_question;
    QBoxLayout* m_body;
    QPushButton* m_keep;
    QPushButton* m_undo;
};

} // namespace gearcheck::gui
