#pragma once

#include "app/gui/pages/WorkPage.h"
#include "core/workflow/Prove.h"

namespace gearcheck::gui {

class TestPage : public WorkPage {
    Q_OBJECT
public:
    explicit TestPage(Choices& choices);

    void enter() override;

private:
    struct Result {
        Proof proof;
        bool offersUndo = false;
        Check check; // these two only where an install would mend a finding
        std::optional<Repair> repair;
    };

    static Result test(const std::optional<Environment>& environment, const Settings& settings, const Task& task);
    void showRun(const Result& result);
    void goToRepair(const Result& result);
    void showNextSteps(const Environment& environment);

    QBoxLayout* m_results;
    QBoxLayout* m_charts;
    QPushButton* m_terminal;
    QPushButton* m_save;
    QPushButton* m_again;
};

} // namespace gearcheck::gui
