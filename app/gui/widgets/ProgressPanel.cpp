#include "app/gui/widgets/ProgressPanel.h"

#include "app/gui/Job.h"
#include "app/gui/widgets/WidgetFactory.h"

#include <QProgressBar>

namespace gearcheck::gui {

ProgressPanel::ProgressPanel(const Job* job)
    : m_activity(label({}, "", "activity")), m_amounts(label({}, "muted", "amounts")), m_bar(new QProgressBar),
      m_log(logView("log"))
{
    m_bar->setTextVisible(false);
    m_bar->setAccessibleName(tr("Progress"));
    m_log->setFixedHeight(240);
    m_card = card(column({m_activity, m_bar, m_amounts}, 10));
    setLayout(column(
        {m_card, row({discloser(tr("Show the details"), tr("Hide the details"), m_log, "showLog"), Stretch()}), m_log},
        8));

    connect(job, &Job::logged, m_log, &QPlainTextEdit::appendPlainText);
    connect(job, &Job::progressed, this, [this](const Progress& progress) {
        constexpr int steps = 1000;
        m_activity->setText(progress.label);
        m_amounts->setText(progress.amounts());
        m_bar->setMaximum(progress.total > 0 ? steps : 0);
        m_bar->setValue(progress.total > 0 ? static_cast<int>(progress.done * steps / progress.total) : 0);
    });
}

void ProgressPanel::begin()
{
    m_activity->clear();
    m_amounts->clear();
    m_log->clear();
    m_bar->setMaximum(0);
    m_card->show();
    show();
}

void ProgressPanel::end()
{
    m_card->hide();
}

} // namespace gearcheck::gui
