#include "app/gui/widgets/StepRail.h"

#include "app/gui/widgets/StatusIcon.h"
#include "app/gui/widgets/WidgetFactory.h"

namespace gearcheck::gui {

StepRail::StepRail(QLayout* footer)
{
    setProperty("role", "rail");
    setMinimumWidth(200);
    QLabel* brand = oneLineLabel("Gearcheck", "brand");
    brand->setContentsMargins(12, 0, 0, 20);
    QBoxLayout* steps = column({brand}, 4);
    for (const QString& name :
         {tr("Start"), tr("Explain an error"), tr("This computer"), tr("What to install"), tr("Linux in Windows"),
          tr("Where"), tr("Review"), tr("Install"), tr("Test"), tr("Re-check")}) {
        auto* icon = new StatusIcon(Status::OtherStep, 19);
        QLabel* text = oneLineLabel(name);
        QFrame* frame = card(row({icon, Grow{text}}, 9));
        frame->layout()->setContentsMargins(11, 7, 8, 8);
        steps->addWidget(frame);
        m_steps << Entry{frame, icon, text};
    }
    steps->addStretch();
    steps->addLayout(row({footer, Stretch()}));
    steps->itemAt(steps->count() - 1)->layout()->setContentsMargins(12, 0, 0, 0);
    steps->setContentsMargins(12, 24, 12, 22);
    setLayout(steps);
}

void StepRail::showPath(const QList<PageId>& path)
{
    int number = 0;
    for (int at = 0; at < m_steps.size(); ++at) {
        const auto& [frame, icon, name] = m_steps[at];
        const auto id = static_cast<PageId>(at);
        const bool isAside = id == PageId::Wsl || id == PageId::Explain || id == PageId::Recheck;
        frame->setHidden((isAside || path.last() == PageId::Recheck) && !path.contains(id));
        number += frame->isHidden() ? 0 : 1;
        const bool current = path.last() == id;
        const bool reached = current || path.contains(id);
        const Status behind = reached ? Status::Good : Status::OtherStep;
        icon->setStatus(current ? Status::CurrentStep : behind, number);
        setRole(frame, current ? "card" : "step");
        setRole(name, reached ? "" : "muted");
        QFont font = name->font();
        font.setWeight(current ? QFont::DemiBold : QFont::Normal);
        name->setFont(font);
    }
}

} // namespace gearcheck::gui
