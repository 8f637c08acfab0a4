#include "app/gui/dialogs/StatesDialog.h"

#include "app/gui/dialogs/ActionDialog.h"
#include "app/gui/widgets/Banner.h"
#include "app/gui/widgets/StatusIcon.h"

#include <QHeaderView>

namespace gearcheck::gui {

StatesDialog::StatesDialog(const Environment& environment, const Settings& settings, QWidget* parent)
    : QDialog(parent), m_rows(table(EarlierState::summaryHeadings(), "states")), m_notes(column({})),
      m_goBack(button(tr("Go back to this state…"), "goBack", "primary"))
{
    setWindowTitle(tr("Earlier states of “%1”").arg(environment.name));
    setAttribute(Qt::WA_DeleteOnClose);
    m_rows->setAccessibleName(windowTitle());
    for (const int narrow : {0, 1})
        m_rows->header()->setSectionResizeMode(narrow, QHeaderView::ResizeToContents);
    QPushButton* done = button(tr("Close"), "close");
    done->setDefault(true);
    setLayout(
        column({label(windowTitle(), "figure", "heading"), Grow{m_rows}, m_notes, row({Stretch(), done, m_goBack})}));
    layout()->setContentsMargins(20, 20, 20, 16);
    resize(820, 420);
    m_goBack->setEnabled(false);
    connect(done, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_rows, &QTreeWidget::currentItemChanged, this, &StatesDialog::showSelection);
    connect(m_goBack, &QPushButton::clicked, this, [this, path = environment.path, settings] {
        const QString id = m_states.value(m_rows->currentIndex().row()).id;
        auto* dialog =
            new ActionDialog({id.isEmpty() ? Action::Kind::Undo : Action::Kind::Restore, path, id}, settings, this);
        connect(dialog, &QDialog::accepted, this, &QDialog::accept);
        dialog->open();
    });
    (new Job(this, Job::AtClose::Leave))
        ->start(
            [path = environment.path, settings](const Task& task) { return listEarlierStates(path, settings, task); },
            [this](const Outcome<QList<EarlierState>>& outcome) {
                if (const auto* states = outcome.value())
                    showStates(*states);
                else if (const auto* failure = outcome.failure())
                    m_notes->addWidget(new Banner(*failure));
            });
}

void StatesDialog::showStates(const QList<EarlierState>& states)
{
    m_states = states;
    for (const EarlierState& state : states) {
        auto* item = new QTreeWidgetItem(state.summary());
        item->setIcon(1, statusIcon(state.passed ? Status::Good : Status::Absent));
        m_rows->addTopLevelItem(item);
    }
    m_rows->setCurrentItem(m_rows->topLevelItem(0));
    if (states.isEmpty())
        m_notes->addWidget(label(tr("There are none yet. Each passed test saves one."), "muted"));
}

void StatesDialog::showSelection()
{
    const EarlierState state = m_states.value(m_rows->indexOfTopLevelItem(m_rows->currentItem()));
    const bool reachable = state.passed || state.undoSteps == 1;
    m_goBack->setEnabled(reachable);
    clearLayout(m_notes);
    if (!reachable)
        m_notes->addWidget(label(tr("To get there, first undo the later changes, one at a time."), "muted"));
}

} // namespace gearcheck::gui
