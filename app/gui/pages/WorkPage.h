#pragma once

#include "app/gui/pages/Page.h"
#include "app/gui/widgets/ProgressPanel.h"

namespace gearcheck::gui {

// A page that runs a job when it is entered, and may have to say why the job failed.
class WorkPage : public Page {
    Q_OBJECT
public:
    explicit WorkPage(WizardState& state, Job::AtClose atClose = Job::AtClose::Leave);

protected:
    ProgressPanel* progress() const { return m_progress; }
    void beginWork(const QString& title, const QString& subtitle);
    // Shows the failure and offers a retry at page `retryAt`. If that is the review, also the session's remedies.
    void showFailure(const Failure& failure, PageId retryAt);

    void offer(Banner* banner, const Remedy& remedy);
    void offerBuildTools(Banner* banner);

    void runInBackground(const std::function<void(const Task&)>& work); // a failure becomes a banner
    void saveReport(const std::function<Check(const Task&)>& check);

private:
    ProgressPanel* m_progress;
};

} // namespace gearcheck::gui
