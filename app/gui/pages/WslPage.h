#pragma once

#include "app/gui/pages/WorkPage.h"
#include "core/wsl/Probe.h"

namespace gearcheck::gui {

// The checklist from plain Windows to a WSL distribution that sees the GPU, with one button for the next step.
class WslPage : public WorkPage {
    Q_OBJECT
public:
    explicit WslPage(WizardState& state);

    void enter() override;
    void leave() override;

private:
    void look(const std::function<wsl::Status(const Task&)>& work);
    void watch();
    void showStatus(const wsl::Status& status);
    void showChecklist();
    void showDistributions();
    void showFault(const Failure& failure);
    void goOn();
    void lookForCard();
    void showBusy();
    void saveResumeState();

    QBoxLayout* m_checklist;
    QBoxLayout* m_cautions;
    QComboBox* m_distribution;
    QPushButton* m_withoutCard;
    Job* m_watch;
    std::stop_source m_stopSaving; // stopped by a newer save or by Back, but not by closing the window
    wsl::Status m_status;
    wsl::State m_lastReadState = wsl::State::NotWindows; // as last read; an error code may have revealed another since
    std::optional<wsl::ProbeResult> m_probed;
};

} // namespace gearcheck::gui
