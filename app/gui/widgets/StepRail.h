#pragma once

#include "app/gui/WizardState.h"

#include <QFrame>

class QLabel;

namespace gearcheck::gui {

class StatusIcon;

// The wizard's sidebar, which lists the steps and marks the current one.
class StepRail : public QFrame {
    Q_OBJECT
public:
    explicit StepRail(QLayout* footer);

    // `path` lists the pages visited, ending with the current one.
    void showPath(const QList<PageId>& path);

private:
    struct Entry {
        QFrame* frame;
        StatusIcon* icon;
        QLabel* name;
    };
    QList<Entry> m_steps;
};

} // namespace gearcheck::gui
