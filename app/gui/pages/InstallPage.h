#pragma once

#include "app/gui/pages/WorkPage.h"

namespace gearcheck::gui {

class InstallPage : public WorkPage {
    Q_OBJECT
public:
    explicit InstallPage(WizardState& state);

    void enter() override;
    bool mayLeave() const override { return !job()->isRunning(); }

private:
    void finish(const Outcome<SetupSession>& outcome);

    QPushButton* m_cancel;
};

} // namespace gearcheck::gui
