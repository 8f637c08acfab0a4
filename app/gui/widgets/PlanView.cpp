#include "app/gui/widgets/PlanView.h"

#include "app/gui/widgets/StatusIcon.h"
#include "core/util/Text.h"

#include <QHeaderView>

namespace gearcheck::gui {

PlanView::PlanView(const Plan& plan)
{
    QBoxLayout* parts = column({}, 16);
    if (!plan.alternatives.isEmpty())
        parts->addLayout(routes(plan));
    if (!plan.lines.isEmpty())
        parts->addLayout(lines(plan));
    if (plan.route != Route::None)
        parts->addWidget(reasons(plan));
    setLayout(parts);
}

QLayout* PlanView::routes(const Plan& plan)
{
    QBoxLayout* cards = row({}, 16);
    for (const Plan& route : plan.route == Route::None ? plan.alternatives : QList{plan} + plan.alternatives) {
        QBoxLayout* words =
            column({label(route.summary(), "heading", "route"),
                    label(plan.separate ? tr("In an environment of its own.") : route.cost.text(), "muted"), Stretch()},
                   6);
        if (route.isInstallable()) {
            QPushButton* take = button(tr("Choose this"), route.route == Route::Cpu ? "takeProcessor" : "takeNative");
            connect(take, &QPushButton::clicked, this, [this, route] { Q_EMIT tookAlternative(route); });
            words->addLayout(row({take, Stretch()}));
        } else {
            words->addWidget(label(tr("Recommended. On Windows, Next takes this route and guides you."), "small"));
        }
        cards->addWidget(card(words), 1);
    }
    return cards;
}

QWidget* PlanView::reasons(const Plan& plan)
{
    QBoxLayout* list = column({label(tr("Why this set"), "heading")}, 10);
    for (const Message& reason : plan.reasons) {
        const bool known = reason.id != "reason-cpu-in-part" && reason.id != "reason-card-need-unknown";
        list->addLayout(row(
            {new StatusIcon(known ? Status::Good : Status::Unknown), Grow{label(reason.text(), "", "reason")}}, 10));
    }
    list->addWidget(label(tr("Python %1. Requirements: %2")
                              .arg(plan.python.text(), (plan.requirements + plan.compiledAgainstTorch).join(", ")),
                          "small", "requirements"));
    if (!plan.conda.isEmpty())
        list->addWidget(label(tr("From conda-forge: %1").arg(plan.conda.join(", ")), "small"));
    return card(list);
}

QLayout* PlanView::lines(const Plan& plan)
{
    QTreeWidget* rows = table({tr("Where"), tr("The project asks for"), tr("What happens"), tr("Why")}, "lines");
    rows->setAccessibleName(tr("The project's lines"));
    rows->setMinimumHeight(static_cast<int>(std::min<qsizetype>(plan.lines.size(), 7)) * 35 + 46);
    rows->setTextElideMode(Qt::ElideRight);
    rows->header()->setSectionResizeMode(QHeaderView::Interactive);
    rows->header()->setDefaultSectionSize(165);
    rows->header()->setSectionResizeMode(3, QHeaderView::Stretch);
    rows->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    QList<LineDecision> decisions = plan.lines;
    std::ranges::stable_partition(
        decisions, [](const LineDecision& decision) { return decision.kind != LineDecision::Kind::Kept; });
    for (const LineDecision& decision : decisions) {
        const bool changed = decision.kind == LineDecision::Kind::Changed;
        auto* item = new QTreeWidgetItem(rows, {decision.file + ':' + QString::number(decision.line), decision.text,
                                                changed ? decision.becomes : decision.kindText(), decision.why.text()});
        constexpr std::array statuses{Status::Good, Status::Warning, Status::Absent, Status::Unknown};
        item->setIcon(2, statusIcon(statuses.at(static_cast<std::size_t>(decision.kind))));
        for (int cell = 1; cell < item->columnCount(); ++cell)
            item->setToolTip(cell, "<qt>" + item->text(cell).toHtmlEscaped());
    }
    // A cell has room for a few words only.
    QLabel* whole = label({}, "muted", "wholeLine");
    connect(rows, &QTreeWidget::currentItemChanged, whole, [whole](const QTreeWidgetItem* item) {
        if (item)
            whole->setText(QString("%1 → %2. %3").arg(item->text(1), item->text(2), item->text(3)));
    });
    rows->setCurrentItem(rows->topLevelItem(0));
    return column({rows, whole}, 6);
}

} // namespace gearcheck::gui
