#pragma once

#include "app/gui/pages/Page.h"

namespace gearcheck::gui {

// Asks which environment to install into: a new venv, a new conda environment or an existing one.
class WherePage : public Page {
    Q_OBJECT
public:
    explicit WherePage(WizardState& state);

    void enter() override;
    void leave() override;

private:
    void showPlan(const Plan& plan);
    void suggestFolder();
    void showFields();
    void browse();
    void takeBrowsed(const QString& folder);
    void accept();

    QRadioButton* m_newVenv;
    QRadioButton* m_newConda;
    QRadioButton* m_existing;
    QWidget* m_newFields;
    QWidget* m_existingFields;
    QLineEdit* m_folder;
    QComboBox* m_python;
    QComboBox* m_environment;
    QPushButton* m_browse;
    Job* m_browsing;
    bool m_inWsl = false;
    Version m_plannedPython;
    QString m_suggested; // the environment to repair
};

} // namespace gearcheck::gui
