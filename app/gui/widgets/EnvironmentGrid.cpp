#include "app/gui/widgets/EnvironmentGrid.h"

#include "app/gui/widgets/StatusIcon.h"
#include "core/machine/Labels.h"
#include "core/platform/Files.h"

#include <QHeaderView>
#include <QScrollBar>

namespace gearcheck::gui {
namespace {

constexpr int firstFrameworkColumn = 2;

} // namespace

EnvironmentGrid::EnvironmentGrid() : m_table(table({tr("Environment"), tr("Kind")}, "environments"))
{
    for (const Framework& framework : Catalog::current().frameworks)
        m_table->headerItem()->setText(m_table->columnCount(), framework.title);
    m_table->setAccessibleName(tr("Your Python environments"));
    m_table->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    setLayout(column({Grow{m_table}}));
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] {
        if (m_table->signalsBlocked())
            return;
        m_userChose = true;
        Q_EMIT chosen();
    });
}

QString EnvironmentGrid::chosenPath() const
{
    return m_table->currentItem() ? m_table->currentItem()->data(0, Qt::UserRole).toString() : QString();
}

QString EnvironmentGrid::chosenFramework() const
{
    return Catalog::current().frameworks.value(m_table->currentColumn() - firstFrameworkColumn).name;
}

void EnvironmentGrid::addRow(const Check& check, const Environment& environment)
{
    auto* item = new QTreeWidgetItem(m_table, {environment.name, Labels::environmentKind(environment)});
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    item->setFont(0, bold);
    item->setData(0, Qt::UserRole, environment.path);
    item->setData(0, Qt::AccessibleDescriptionRole, shownPath(environment.path));
    item->setToolTip(0, "<qt>" + shownPath(environment.path).toHtmlEscaped());
    mute(item, 1);
    if (environment.changing || !environment.readable) {
        item->setText(1, environment.changing ? tr("Installing…") : tr("Could not tell"));
        item->setIcon(1, statusIcon(Status::Unknown));
        return;
    }
    int cell = firstFrameworkColumn;
    for (const Framework& framework : Catalog::current().frameworks) {
        item->setText(cell, "–");
        if (const InstalledFramework* installed = environment.framework(framework.name)) {
            const Status status = frameworkStatus(check, environment, *installed);
            item->setText(cell, installed->cpuOnly ? tr("CPU only") : installed->version.withoutLocal().text());
            item->setToolTip(cell, "<qt>" + Labels::framework(*installed).toHtmlEscaped());
            item->setIcon(cell, statusIcon(status));
            item->setData(cell, Qt::AccessibleDescriptionRole, StatusIcon::wordFor(status));
        }
        ++cell;
    }
}

void EnvironmentGrid::showCheck(const Check& check)
{
    // Until the user picks one, show the environment that the verdict is about.
    const QString wanted = m_userChose ? chosenPath() : check.findings.value(0).subject.env;
    const int chosenColumn = m_userChose ? std::max(m_table->currentColumn(), 0) : 0;
    const int scrolled = m_table->verticalScrollBar()->value();
    const QSignalBlocker blocker(m_table);
    m_table->clear();
    QTreeWidgetItem* current = nullptr;
    for (const Environment& environment : check.machine.environments) {
        addRow(check, environment);
        if (!current || environment.path == wanted)
            current = m_table->topLevelItem(m_table->topLevelItemCount() - 1);
    }
    m_table->setCurrentItem(current, chosenColumn);
    // A column of dashes would only take room from the names.
    const QList<Environment>& all = check.machine.environments;
    int cell = firstFrameworkColumn;
    for (const Framework& framework : Catalog::current().frameworks) {
        const bool used =
            std::ranges::any_of(all, [&](const Environment& one) { return one.framework(framework.name); });
        m_table->setColumnHidden(cell, !used && cell > firstFrameworkColumn + 2);
        ++cell;
    }
    if (m_userChose)
        m_table->verticalScrollBar()->setValue(scrolled);
}

} // namespace gearcheck::gui
