#pragma once

#include "app/gui/pages/Page.h"
#include "app/gui/widgets/ProgressPanel.h"

namespace gearcheck::gui {

// A page that runs a job when it is entered, and may have to say why the job failed.
class WorkPage : public Page {
    Q_OBJECT
public:
    explicit WorkPage(Choices& choices, Job::AtClose atClose = Job::AtClose::Leave);

protected:
    ProgressPanel* progress() const { return m_progress; }
    void beginWork(const QString& title, const QString& subtitle);
    // Offers to try again by going to `retryAt`, and the ordinary index's build where that would help.
    void showFailure(const Failure& failure, PageId retryAt);

    void runAside(const std::function<void(const Task&)>& work); // a failure becomes a banner
    void saveReport(const std::function<Check(const Task&)>& check);

private:
    void offerOtherPlans(Banner* banner, const Failure& failure, const std::optional<Plan>& offer);

    ProgressPanel* m_progress;
};

} // namespace gearcheck::gui
