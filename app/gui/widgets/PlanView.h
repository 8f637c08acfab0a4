#pragma once

#include "app/gui/widgets/WidgetFactory.h"
#include "core/plan/Plan.h"

namespace gearcheck::gui {

// Shows a plan's routes side by side, its reasons, and the decision on each of a project's requirement lines.
class PlanView : public QWidget {
    Q_OBJECT
public:
    explicit PlanView(const Plan& plan);

Q_SIGNALS:
    void tookAlternative(const gearcheck::Plan& alternative);

private:
    QLayout* routes(const Plan& plan);
    static QWidget* reasons(const Plan& plan);
    static QLayout* lines(const Plan& plan);
};

} // namespace gearcheck::gui
