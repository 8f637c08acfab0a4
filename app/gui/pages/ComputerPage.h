#pragma once

#include "app/gui/pages/WorkPage.h"

namespace gearcheck::gui {

class EnvironmentGrid;
class TelemetryCard;

// The dashboard. It updates live for as long as it is the current page.
class ComputerPage : public WorkPage {
    Q_OBJECT
public:
    explicit ComputerPage(WizardState& state);

    void enter() override;

private:
    bool nextComesFirst() const override { return !state().onlyChecking; }
    void showCheck(const Check& check);
    void showSelection();
    void showToolkits(const Environment* environment);
    QString subtitleFor(const Check& check) const;
    const Environment* selected() const;
    const Environment* selectedApplication() const;
    void goOn(PageId page, const Environment* environment);
    void addFolder();
    void copyReport();
    const Environment* toTest() const;
    void nameNextButton();

    QWidget* m_results;
    QBoxLayout* m_stack;
    EnvironmentGrid* m_grid;
    QLabel* m_noEnvironments;
    TelemetryCard* m_telemetry;
    QLabel* m_toolkits;
    QLabel* m_toolkitUse;
    QPushButton* m_copy;
    QPushButton* m_save;
    QPushButton* m_setUp;
    QPushButton* m_undo;
    QPushButton* m_states;

    Job* m_undoLookup;
    Job* m_report;
};

} // namespace gearcheck::gui
