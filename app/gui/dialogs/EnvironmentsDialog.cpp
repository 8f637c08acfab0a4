#include "app/gui/dialogs/EnvironmentsDialog.h"

#include "app/gui/widgets/Banner.h"
#include "core/machine/Labels.h"
#include "core/platform/Files.h"
#include "core/setup/EnvironmentActions.h"

namespace gearcheck::gui {

EnvironmentsDialog::EnvironmentsDialog(Settings settings, QWidget* parent)
    : QDialog(parent), m_settings(std::move(settings)), m_job(new Job(this)),
      m_rows(table({tr("Folder"), tr("Kind"), tr("Frameworks")}, "made")), m_notes(column({})),
      m_remove(button(tr("Remove…"), "remove"))
{
    setWindowTitle(tr("Environments that Gearcheck made"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_rows->setAccessibleName(windowTitle());
    QPushButton* done = button(tr("Close"), "close", "primary");
    done->setDefault(true);
    setLayout(column({Grow{m_rows}, m_notes, row({m_remove, Stretch(), done})}));
    layout()->setContentsMargins(20, 20, 20, 16);
    resize(820, 420);
    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_remove, &QPushButton::clicked, this, &EnvironmentsDialog::ask);
    connect(m_rows, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (!m_job->isRunning() && m_remove->isEnabled())
            clearLayout(m_notes);
    });
    list();
}

void EnvironmentsDialog::list()
{
    m_remove->setEnabled(false);
    m_job->start([settings = m_settings](const Task& task) { return madeOnAnyHost(settings, task); },
                 [this](const Outcome<QList<Environment>>& outcome) {
                     const auto* made = outcome.value();
                     m_made = made ? *made : QList<Environment>();
                     m_rows->clear();
                     for (const Environment& one : m_made)
                         m_rows->addTopLevelItem(new QTreeWidgetItem(
                             {shownPath(one.path), Labels::environmentKind(one), Labels::frameworks(one)}));
                     m_rows->setCurrentItem(m_rows->topLevelItem(0));
                     m_remove->setEnabled(!m_made.isEmpty());
                     if (const auto* failure = outcome.failure())
                         m_notes->addWidget(new Banner(*failure));
                     else if (m_made.isEmpty() && m_notes->isEmpty())
                         m_notes->addWidget(label(tr("Gearcheck has made no environment yet."), "muted"));
                 });
}

void EnvironmentsDialog::ask()
{
    clearLayout(m_notes);
    m_remove->setEnabled(false);
    m_job->start([path = m_made.value(m_rows->currentIndex().row()).path, settings = m_settings](
                     const Task& task) { return reviewAction({Action::Kind::Remove, path}, settings, task); },
                 [this](const Outcome<ReviewedAction>& outcome) {
                     m_remove->setEnabled(true);
                     if (const auto* reviewed = outcome.value())
                         showReview(*reviewed);
                     else if (const auto* failure = outcome.failure())
                         m_notes->addWidget(new Banner(*failure));
                 });
}

void EnvironmentsDialog::showReview(const ReviewedAction& reviewed)
{
    QPushButton* confirm = button(tr("Remove"), "confirmRemove");
    connect(confirm, &QPushButton::clicked, this, [this, reviewed] { remove(reviewed); });
    for (const Finding& finding : reviewed.findings)
        m_notes->addWidget(new Banner(finding));
    const QString question = (reviewed.consequences + QStringList{reviewed.question}).join('\n');
    m_notes->addWidget(card(row({Grow{label(question, "", "question")}, confirm}), "warning"));
}

void EnvironmentsDialog::remove(const ReviewedAction& reviewed)
{
    clearLayout(m_notes);
    m_notes->addWidget(label(tr("Removing %1").arg(shownPath(reviewed.fields["env"]["path"].get<QString>())), "muted"));
    m_remove->setEnabled(false);
    m_job->start([reviewed](const Task& task) { return reviewed.carryOut(task).text; },
                 [this](const Outcome<QString>& outcome) {
                     clearLayout(m_notes);
                     if (const auto* failure = outcome.failure())
                         m_notes->addWidget(new Banner(*failure));
                     else if (const auto* text = outcome.value())
                         m_notes->addWidget(label(*text, "", "removed"));
                     list();
                 });
}

} // namespace gearcheck::gui
