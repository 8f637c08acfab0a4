#include "app/gui/dialogs/HistoryDialog.h"

#include "app/gui/Job.h"
#include "app/gui/widgets/Banner.h"
#include "app/gui/widgets/WidgetFactory.h"
#include "core/history/History.h"

#include <QHeaderView>

namespace gearcheck::gui {

HistoryDialog::HistoryDialog(QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("History"));
    setAttribute(Qt::WA_DeleteOnClose);
    QTreeWidget* rows = table(Record::summaryHeadings(), "records");
    rows->setAccessibleName(windowTitle());
    rows->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    QBoxLayout* notes = column({});
    QPushButton* done = button(tr("Close"), "close", "primary");
    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    setLayout(column({notes, Grow{rows}, row({Stretch(), done})}));
    layout()->setContentsMargins(20, 20, 20, 16);
    resize(860, 460);

    (new Job(this, Job::AtClose::Leave))
        ->start([](const Task& task) { return HistoryTable::read(task); },
                [=](const Outcome<HistoryTable>& outcome) {
                    if (const auto* failure = outcome.failure())
                        notes->addWidget(new Banner(*failure));
                    const auto* history = outcome.value();
                    if (!history)
                        return;
                    for (const QStringList& line : history->rows)
                        rows->addTopLevelItem(new QTreeWidgetItem(line));
                    for (const Finding& finding : history->findings)
                        notes->addWidget(new Banner(finding));
                    if (history->rows.isEmpty())
                        notes->addWidget(label(tr("Nothing has been checked or tested yet."), "muted"));
                });
}

} // namespace gearcheck::gui
