#include "app/gui/dialogs/DetailsDialog.h"

#include "app/gui/widgets/WidgetFactory.h"
#include "core/catalog/Catalog.h"
#include "core/machine/Labels.h"
#include "core/report/Report.h"

#include <QHeaderView>

namespace gearcheck::gui {

DetailsDialog::DetailsDialog(const Machine& machine, const Environment* environment, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Files on this computer"));
    setAttribute(Qt::WA_DeleteOnClose);
    QTreeWidget* rows = table({QString(), QString(), QString()}, "details");
    rows->setAccessibleName(windowTitle());
    rows->setHeaderHidden(true);
    rows->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    const auto addGroup = [&](const QString& title, const QList<QStringList>& lines) {
        auto* group = new QTreeWidgetItem(rows, {title});
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        group->setFont(0, bold);
        group->setFirstColumnSpanned(true);
        for (const QStringList& line : lines)
            group->addChild(new QTreeWidgetItem(line));
    };
    const Environment shown = environment ? *environment : Environment();
    for (const InstalledFramework& framework : shown.frameworks) {
        QList<QStringList> lines;
        for (const QStringList& line : Report::libraryRows(framework)) {
            lines << QStringList{line[0], tr("loads"), line[1]};
            if (!line[2].isEmpty())
                lines << QStringList{QString(), tr("passes over"), line[2]};
        }
        if (!lines.isEmpty())
            //: %1: a framework; %2: an environment's name
            addGroup(tr("%1 in “%2”").arg(Catalog::current().titleOf(framework.name), shown.name), lines);
    }
    addGroup(tr("The computer"), Report::systemRows(machine));
    rows->expandAll();

    QPushButton* done = button(tr("Close"), "close", "primary");
    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    setLayout(column({Grow{rows}, row({Grow{label(Labels::whosePaths(machine), "small", "whosePaths")}, done}, 24)}));
    layout()->setContentsMargins(20, 20, 20, 16);
    resize(920, 560);
}

} // namespace gearcheck::gui
