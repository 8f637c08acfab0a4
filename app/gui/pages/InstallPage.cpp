#include "app/gui/pages/InstallPage.h"

#include "core/workflow/Bookmark.h"

namespace gearcheck::gui {

InstallPage::InstallPage(Choices& choices)
    : WorkPage(choices, Job::AtClose::Wait), m_cancel(button(tr("Cancel"), "cancel"))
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
    beginWork(tr("Installing %1").arg(choices().review.plan.summary()),
              tr("If you cancel, everything is put back as it was."));
    m_cancel->setEnabled(true);
    m_cancel->show();
    backButton()->setEnabled(false);
    job()->start(
        [review = choices().review, settings = choices().settings](const Task& task) {
            const auto inWsl = WslPath::parse(review.target.path);
            if (!inWsl)
                return install(review, task);
            Environment installed = Handoff::to(inWsl->distribution, settings).install(review, task);
            Bookmark::forget();
            return installed;
        },
        [this](const Outcome<Environment>& outcome) { finish(outcome); });
}

void InstallPage::finish(const Outcome<Environment>& outcome)
{
    m_cancel->hide();
    backButton()->setEnabled(true);
    if (const auto* environment = std::get_if<Environment>(&outcome)) {
        choices().environment = *environment;
        Q_EMIT go(PageId::Test);
    } else if (const auto* failure = std::get_if<Failure>(&outcome)) {
        setHeading(tr("The install did not finish"), tr("What has been downloaded is kept for the next try."));
        showFailure(*failure, PageId::Review);
    } else {
        setHeading(tr("The install was cancelled"),
                   tr("No environment was changed. What has been downloaded is kept for the next try."));
        progress()->end();
    }
    Q_EMIT workEnded(std::holds_alternative<Failure>(outcome));
}

} // namespace gearcheck::gui
