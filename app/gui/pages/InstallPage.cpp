#include "app/gui/pages/InstallPage.h"

#include "core/setup/ResumeState.h"

namespace gearcheck::gui {

InstallPage::InstallPage(WizardState& state)
    : WorkPage(state, Job::AtClose::Wait), m_cancel(button(tr("Cancel"), "cancel"))
{
    setBody(column({banners(), progress(), Stretch()}, 16));
    addFooterButton(m_cancel);
    nextButton()->hide();
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        m_cancel->setEnabled(false);
        setHeading(tr("Cancelling"), tr("Gearcheck is putting everything back."));
        cancelWork();
    });
}

void InstallPage::enter()
{
    //: %1: a set, such as “PyTorch 2.7 for CUDA 12.8”
    beginWork(tr("Installing %1").arg(session().reviewed().value_or(Review()).plan.summary()),
              tr("If you cancel, everything is put back as it was."));
    m_cancel->setEnabled(true);
    m_cancel->show();
    backButton()->setEnabled(false);
    advanceSession(
        [](SetupSession& setup, const Settings& settings, const Task& task) {
            if (setup.install(settings, task).location().inWsl())
                ResumeState::forget();
        },
        [this](const Outcome<SetupSession>& outcome) { finish(outcome); });
}

void InstallPage::finish(const Outcome<SetupSession>& outcome)
{
    m_cancel->hide();
    backButton()->setEnabled(true);
    if (outcome.failure() && session().ruleOut(*outcome.failure())) {
        Q_EMIT go(PageId::Review);
    } else if (outcome.value()) {
        state().environment = session().installed();
        Q_EMIT go(PageId::Test);
    } else if (const auto* failure = outcome.failure()) {
        setHeading(tr("The install did not finish"), tr("What has been downloaded is kept for the next try."));
        showFailure(*failure, PageId::Review);
    } else {
        setHeading(tr("The install was cancelled"),
                   tr("No environment was changed. What has been downloaded is kept for the next try."));
        progress()->end();
    }
    Q_EMIT workEnded(outcome.failure() != nullptr);
}

} // namespace gearcheck::gui
