#pragma once

#include "app/gui/pages/WorkPage.h"

namespace gearcheck::gui {

// The checklist from a bare Windows to a Linux that sees the card, with one button for the next step.
class WslPage : public WorkPage {
    Q_OBJECT
public:
    explicit WslPage(Choices& choices);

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
    void arrive();
    void showBusy();
    void saveBookmark();

    QBoxLayout* m_checklist;
    QBoxLayout* m_cautions;
    QComboBox* m_distribution;
    QPushButton* m_withoutCard;
    Job* m_watch;
    std::stop_source m_stopSaving; // by a newer save or by Back, and not by closing the window
    wsl::Status m_status;
    wsl::State m_stateRead = wsl::State::NotWindows; // an error code may have shown another since
    std::optional<Handoff::Arrival> m_arrival;
};

} // namespace gearcheck::gui
