#pragma once

#include "app/gui/pages/Page.h"

class QCheckBox;
class QDateEdit;

namespace gearcheck::gui {

class FrameworkChooser;
class MachineChooser;

// Asks what to install, and shows the resulting plan.
class WhatPage : public Page {
    Q_OBJECT
public:
    explicit WhatPage(WizardState& state);

    void enter() override;

private:
    QWidget* makeProjectRow();
    QPushButton* makeExportButton();
    void readChosenProject();
    void replan();
    void showRepair(const Repair& repair);
    void showPlan();
    void takeAlternative(const Plan& alternative);

    FrameworkChooser* m_frameworks;
    MachineChooser* m_machine;
    QWidget* m_projectRow = nullptr;
    QLabel* m_projectName;
    QCheckBox* m_consent;
    QCheckBox* m_asOf;
    QDateEdit* m_date;
    QPushButton* m_chooseProject;
    QWidget* m_choosers = nullptr;
    QPushButton* m_export = nullptr;
    QBoxLayout* m_plan;
    std::optional<Project> m_project;
    bool m_nativeOnly = false;
};

} // namespace gearcheck::gui
