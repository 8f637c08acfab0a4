#include "app/gui/pages/WslPage.h"

#include "app/gui/widgets/ResultRows.h"
#include "core/setup/ResumeState.h"
#include "core/setup/WslHost.h"
#include "core/wsl/Steps.h"
#include "core/wsl/WslErrors.h"

namespace gearcheck::gui {

WslPage::WslPage(WizardState& state)
    : WorkPage(state), m_checklist(column({}, 10)), m_cautions(column({})),
      m_distribution(comboBox("distribution", tr("The Linux to use"))),
      m_withoutCard(button(tr("Go on without the GPU"), "withoutCard", "link")),
      m_watch(new Job(this, Job::AtClose::Leave))
{
    setBody(column({m_cautions, card(m_checklist), banners(), progress(), Stretch()}, 16));
    addFooterButton(m_distribution);
    addFooterButton(m_withoutCard);
    connect(nextButton(), &QPushButton::clicked, this, &WslPage::goOn);
    connect(this, &Page::back, this, [this] {
        m_stopSaving.request_stop();
        ResumeState::forget();
    });
    connect(m_withoutCard, &QPushButton::clicked, this, [this] { Q_EMIT go(PageId::Where); });
    connect(m_distribution, &QComboBox::activated, this, [this] {
        this->state().distribution = m_distribution->currentData().toString();
        enter();
    });
}

void WslPage::enter()
{
    m_probed.reset();
    session().useHost(std::make_shared<LocalHost>());
    setHeading(tr("Set up Linux inside Windows"), whatWslIs(session().plan()));
    look([wanted = state().distribution](const Task&) {
        // The chosen distribution may have been removed since.
        const auto outcome = attempt([&] { return wsl::Status::read(wanted); });
        return outcome.value() ? *outcome.value() : wsl::Status::read();
    });
}

void WslPage::leave()
{
    Page::leave();
    m_watch->abandon();
}

void WslPage::showBusy()
{
    m_watch->abandon();
    clearBanners();
    progress()->begin();
    nextButton()->setEnabled(false);
    m_distribution->setEnabled(false);
    m_withoutCard->hide();
}

void WslPage::look(const std::function<wsl::Status(const Task&)>& work)
{
    showBusy();
    job()->start(work, [this](const Outcome<wsl::Status>& outcome) {
        if (const auto* status = outcome.value()) {
            m_lastReadState = status->state;
            showStatus(*status);
        } else if (const auto* failure = outcome.failure()) {
            showFault(*failure);
        }
    });
}

// Polls the status, since the user does some steps in other windows.
void WslPage::watch()
{
    m_watch->start(
        [wanted = state().distribution, seen = m_lastReadState](const Task& task) {
            while (wsl::Status::read(wanted).state == seen)
                task.pause(std::chrono::seconds(1));
        },
        [this](const Outcome<>&) { enter(); });
}

void WslPage::showStatus(const wsl::Status& status)
{
    m_status = status;
    state().distribution = status.chosen ? status.chosen->name : status.toAdd;
    progress()->hide();
    clearBanners();
    clearLayout(m_cautions);
    for (const Finding& caution : cautionsBeforeWsl(status, session().request(), session().plan(), session().machine()))
        m_cautions->addWidget(new Banner(caution));
    showChecklist();
    showDistributions();
    Finding step = status.finding();
    if (step.severity == Severity::Warning) // it is only the next step
        step.severity = Severity::Info;
    addBanner(new Banner(step));
    if (status.awaitsRestart())
        banners()->addWidget(label(tr("After the restart Gearcheck opens here again, with your choices."), "muted"));

    QString action = wsl::nextStep(status);
    if (status.state == wsl::State::RestartPending)
        action = tr("Restart now");
    else if (status.state == wsl::State::Ready)
        action = tr("Look for the GPU");
    nextButton()->setText(action.isEmpty() ? tr("Next") : action);
    nextButton()->setEnabled(!action.isEmpty());
    saveResumeState();
    watch();
}

void WslPage::saveResumeState()
{
    m_stopSaving.request_stop();
    m_stopSaving = {};
    runInBackground([resumeState = ResumeState{session().request(), session().machine(), state().distribution},
                     reopen = m_status.awaitsRestart(),
                     token = m_stopSaving.get_token()](const Task&) { resumeState.save(reopen, {token}); });
}

void WslPage::showChecklist()
{
    constexpr std::array marks{Status::Good, Status::Warning, Status::Bad, Status::Absent};
    const QStringList words{tr("done"), tr("next"), tr("needs you"), QString()};
    using Mark = wsl::Milestone::Mark;
    wsl::Milestone last{tr("Linux sees your GPU"), m_status.state == wsl::State::Ready ? Mark::Next : Mark::Later};
    if (m_probed)
        last.mark = m_probed->card.isEmpty() ? Mark::Stuck : Mark::Done;
    clearLayout(m_checklist);
    for (const auto& [title, mark] : wsl::checklist(m_status) + QList{last})
        m_checklist->addLayout(
            resultRow(marks.at(static_cast<std::size_t>(mark)), title, words[static_cast<int>(mark)]));
}

void WslPage::showDistributions()
{
    m_distribution->clear();
    for (const wsl::Distribution& one : m_status.distributions)
        //: %1: a WSL distribution
        m_distribution->addItem(tr("Use %1").arg(one.name), one.name);
    if (!m_status.toAdd.isEmpty())
        //: %1: a WSL distribution
        m_distribution->addItem(tr("Add %1").arg(m_status.toAdd), m_status.toAdd);
    m_distribution->setCurrentIndex(m_distribution->findData(state().distribution));
    m_distribution->setVisible(m_distribution->count() > 1);
    m_distribution->setEnabled(true);
}

void WslPage::showFault(const Failure& failure)
{
    wsl::Status status = m_status;
    status.state = wsl::stateShownBy(failure).value_or(status.state);
    showStatus(status);
    clearBanners();
    Banner* banner = addBanner(new Banner(failure));
    if (status.state == wsl::State::Absent && !wsl::namesKnownError(failure.details) && !failure.usersInput)
        banner->addButton(tr("Run it in a terminal"), "inTerminal",
                          [this] { guarded([this] { wsl::turnOnInWindow(m_status); }); });
    banner->addButton(tr("Check again"), "again", [this] { enter(); });
}

void WslPage::goOn()
{
    if (m_probed && !m_probed->card.isEmpty())
        Q_EMIT go(PageId::Where);
    else if (m_status.state == wsl::State::Ready)
        lookForCard();
    else if (m_status.state == wsl::State::RestartPending)
        nextButton()->setEnabled(!platform::restartComputer());
    else if (guarded([this] { state().settings.requireLoaded(); }))
        look([status = m_status](const Task& task) { return wsl::takeStep(status, task); });
}

void WslPage::lookForCard()
{
    showBusy();
    job()->start([status = m_status, settings = state().settings](
                     const Task& task) { return wsl::probe(wsl::Client(status), settings, task); },
                 [this](const Outcome<wsl::ProbeResult>& outcome) {
                     if (const auto* failure = outcome.failure())
                         showFault(*failure);
                     const auto* probed = outcome.value();
                     if (!probed)
                         return;
                     m_probed = *probed;
                     session().useHost(std::make_shared<WslHost>(wsl::Client(m_status), probed->distribution));
                     progress()->hide();
                     showChecklist();
                     showDistributions();
                     for (const Finding& finding : probed->findings)
                         addBanner(new Banner(finding));
                     m_withoutCard->setVisible(probed->card.isEmpty());
                     nextButton()->setText(probed->card.isEmpty() ? tr("Look again") : tr("Next"));
                     nextButton()->setEnabled(true);
                     nextButton()->setFocus();
                 });
}

} // namespace gearcheck::gui
