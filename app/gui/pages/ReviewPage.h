#pragma once

#include "app/gui/pages/WorkPage.h"

namespace gearcheck::gui {

class ReviewPage : public WorkPage {
    Q_OBJECT
public:
    explicit ReviewPage(WizardState& state);

    void enter() override;

private:
    void askToBuild(const QStringList& packages);
    void showReview(const Review& review);

    QWidget* m_results;
    QBoxLayout* m_totals;
    QLabel* m_destination;
    QTreeWidget* m_packages;
};

} // namespace gearcheck::gui
