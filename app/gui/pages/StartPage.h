#pragma once

#include "app/gui/pages/Page.h"

namespace gearcheck::gui {

class StartPage : public Page {
    Q_OBJECT
public:
    explicit StartPage(WizardState& state);

    void enter() override;
    void leave() override;
    void resume();

Q_SIGNALS:
    void languageChanged();

private:
    QFrame* projectChoice();
    QComboBox* languages();
    void lookForChanges();
    void takeBundle(const QString& folder);
    void begin(const MachineOverride& overrides, bool onlyChecking);
    QPushButton* otherMachines();

    MachineOverride m_given; // from the command line
    Job* m_recovery;
    Job* m_lookup;
    QLabel* m_changes;
    QFrame* m_recheck = nullptr;
    QBoxLayout* m_choices = nullptr;
    QFrame* m_unfinished = nullptr;
};

} // namespace gearcheck::gui
