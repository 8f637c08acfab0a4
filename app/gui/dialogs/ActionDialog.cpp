#include "app/gui/dialogs/ActionDialog.h"

#include "app/gui/widgets/Banner.h"
#include "app/gui/widgets/WidgetFactory.h"

#include <QPlainTextEdit>

namespace gearcheck::gui {

ActionDialog::ActionDialog(const Action& action, const Settings& settings, QWidget* parent)
    : QDialog(parent), m_job(new Job(this)),
      m_question(label(tr("Working out what would change"), "figure", "question")), m_body(column({}, 10)),
      m_keep(button(tr("Leave it as it is"), "keep")),
      m_confirm(button(action.kind == Action::Kind::Undo ? tr("Undo") : tr("Go back"), "confirmUndo", "primary"))
{
    setWindowTitle(m_confirm->text());
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(600);
    setLayout(column({m_question, m_body, Stretch(), row({Stretch(), m_keep, m_confirm})}, 16));
    layout()->setContentsMargins(24, 20, 24, 20);
    m_confirm->setEnabled(false);
    m_keep->setDefault(true);
    connect(m_keep, &QPushButton::clicked, this, &ActionDialog::reject);
    (new Job(this, Job::AtClose::Leave))
        ->start([action, settings](const Task& task) { return reviewAction(action, settings, task); },
                [this](const Outcome<ReviewedAction>& outcome) {
                    if (const auto* reviewed = outcome.value())
                        showReview(*reviewed);
                    else if (const auto* failure = outcome.failure())
                        m_body->addWidget(new Banner(*failure));
                    fitHeight(this);
                });
}

void ActionDialog::reject()
{
    if (m_keep->isEnabled())
        QDialog::reject();
}

void ActionDialog::showReview(const ReviewedAction& reviewed)
{
    if (reviewed.question.isEmpty()) {
        accept();
        return;
    }
    m_question->setText(reviewed.question);
    for (const Finding& finding : reviewed.findings)
        m_body->addWidget(new Banner(finding));
    for (const QString& sentence : reviewed.consequences)
        m_body->addWidget(label(sentence, "", "consequence"));
    if (const QStringList lost = reviewed.allThatIsLost; !lost.isEmpty()) {
        auto* list = new QPlainTextEdit(lost.join('\n'));
        list->setReadOnly(true);
        list->setTabChangesFocus(true);
        list->setAccessibleName(tr("The whole list:"));
        m_body->addWidget(label(list->accessibleName()));
        m_body->addWidget(list);
    }
    if (reviewed.losesAnything)
        m_confirm->setText(tr("Undo, and lose those"));
    m_confirm->setEnabled(true);
    connect(m_confirm, &QPushButton::clicked, this, [this, reviewed] { carryOut(reviewed); });
}

void ActionDialog::carryOut(const ReviewedAction& reviewed)
{
    m_keep->setEnabled(false);
    m_confirm->setEnabled(false);
    m_question->setText(tr("Putting everything back"));
    m_job->start([reviewed](const Task& task) { reviewed.carryOut(task); },
                 [this](const Outcome<>& outcome) {
                     m_keep->setEnabled(true);
                     const auto* failure = outcome.failure();
                     if (!failure) {
                         accept();
                         return;
                     }
                     m_question->setText(tr("That did not finish"));
                     m_keep->setText(tr("Close"));
                     clearLayout(m_body);
                     m_body->addWidget(new Banner(*failure));
                     fitHeight(this);
                 });
}

} // namespace gearcheck::gui
