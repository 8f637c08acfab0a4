#include "app/gui/dialogs/UndoDialog.h"

#include "app/gui/widgets/Banner.h"
#include "app/gui/widgets/WidgetFactory.h"

#include <QPlainTextEdit>

namespace gearcheck::gui {

UndoDialog::UndoDialog(const QString& environment, QWidget* parent)
    : QDialog(parent), m_job(new Job(this)), m_question(label(tr("Looking at the last change"), "figure", "question")),
      m_body(column({}, 10)), m_keep(button(tr("Leave it as it is"), "keep")),
      m_undo(button(tr("Undo"), "confirmUndo", "primary"))
{
    setWindowTitle(tr("Undo"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(600);
    setLayout(column({m_question, m_body, Stretch(), row({Stretch(), m_keep, m_undo})}, 16));
    layout()->setContentsMargins(24, 20, 24, 20);
    m_undo->setEnabled(false);
    m_keep->setDefault(true);
    connect(m_keep, &QPushButton::clicked, this, &UndoDialog::reject);
    (new Job(this, Job::AtClose::Leave))
        ->start([environment](const Task&) { return reviewUndo(environment); },
                [this](const Outcome<Undo>& outcome) {
                    if (const auto* reviewed = outcome.value())
                        showReview(*reviewed);
                    else if (const auto* failure = outcome.failure())
                        m_body->addWidget(new Banner(*failure));
                    fitHeight(this);
                });
}

void UndoDialog::reject()
{
    if (m_keep->isEnabled())
        QDialog::reject();
}

void UndoDialog::showReview(const Undo& reviewed)
{
    m_question->setText(reviewed.question());
    for (const QString& sentence : reviewed.consequences())
        m_body->addWidget(label(sentence, "", "consequence"));
    if (const QStringList lost = reviewed.allThatIsLost(); !lost.isEmpty()) {
        auto* list = new QPlainTextEdit(lost.join('\n'));
        list->setReadOnly(true);
        list->setTabChangesFocus(true);
        list->setAccessibleName(tr("All that would be lost:"));
        m_body->addWidget(label(list->accessibleName()));
        m_body->addWidget(list);
    }
    if (reviewed.later.losesAnything())
        m_undo->setText(tr("Undo, and lose those"));
    m_undo->setEnabled(true);
    connect(m_undo, &QPushButton::clicked, this, [this, reviewed] { carryOut(reviewed); });
}

void UndoDialog::carryOut(const Undo& reviewed)
{
    m_keep->setEnabled(false);
    m_undo->setEnabled(false);
    m_question->setText(tr("Putting everything back"));
    m_job->start([reviewed](const Task& task) { undo(reviewed, task); },
                 [this](const Outcome<>& outcome) {
                     m_keep->setEnabled(true);
                     const auto* failure = outcome.failure();
                     if (!failure) {
                         accept();
                         return;
                     }
                     m_question->setText(tr("The undo did not finish"));
                     m_keep->setText(tr("Close"));
                     clearLayout(m_body);
                     m_body->addWidget(new Banner(*failure));
                     fitHeight(this);
                 });
}

} // namespace gearcheck::gui
