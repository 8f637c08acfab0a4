#pragma once

#include "app/gui/pages/WorkPage.h"

namespace gearcheck::gui {

// Tests again, and compares with the last good state.
class RecheckPage : public WorkPage {
    Q_OBJECT
public:
    explicit RecheckPage(WizardState& state);

    void enter() override;

private:
    void showComparison(const Comparison& comparison);
    void repair(const QString& environment);
    void addList(const QString& heading, const QStringList& lines, const char* name);

    QBoxLayout* m_results;
    QBoxLayout* m_details;
    QCheckBox* m_atLogOn;
};

} // namespace gearcheck::gui
