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
    };

    void showRun(const TestRun& run, const QList<Chart>& charts, bool offersUndo);
    void showNextSteps(const Environment& environment);

    QBoxLayout* m_results;
    QBoxLayout* m_charts;
    QPushButton* m_terminal;
    QPushButton* m_save;
    QPushButton* m_again;
};

} // namespace gearcheck::gui
