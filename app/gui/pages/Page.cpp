#include "app/gui/pages/Page.h"

#include "app/gui/dialogs/ActionDialog.h"
#include "app/gui/widgets/FlowLayout.h"

#include <QScrollArea>

namespace gearcheck::gui {

Page::Page(WizardState& state, Job::AtClose atClose)
    : m_state(state), m_job(new Job(this, atClose)), m_title(label({}, "title", "title")),
      m_subtitle(label({}, "muted", "subtitle")), m_body(new QWidget), m_banners(column({})),
      m_extraButtons(new FlowLayout({}, 12)), m_back(button(tr("Back"), "back")),
      m_next(button(tr("Next"), "next", "primary"))
{
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(m_body);
    setLayout(column(
        {column({m_title, m_subtitle}, 4), Grow{scroller}, row({Grow{m_extraButtons}, m_back, m_next}, 16)}, 18));
    layout()->setContentsMargins(32, 26, 32, 18);
    connect(m_back, &QPushButton::clicked, this, &Page::back);
}

void Page::setHeading(const QString& title, const QString& subtitle)
{
    m_title->setText(title);
    m_subtitle->setText(subtitle);
}

void Page::setBody(QLayout* body)
{
    m_body->setLayout(body);
}

void Page::addFooterButton(QWidget* extra)
{
    m_extraButtons->addWidget(extra);
}

Banner* Page::addBanner(Banner* banner)
{
    m_banners->addWidget(banner);
    return banner;
}

bool Page::guarded(const std::function<void()>& work)
{
    const Outcome<> outcome = attempt(work);
    showIfFailed(outcome);
    return outcome.value() != nullptr;
}

void Page::advanceSession(const std::function<void(SetupSession&, const Settings&, const Task&)>& step,
                          const std::function<void(const Outcome<SetupSession>&)>& done)
{
    m_job->start(
        [step, before = session(), settings = m_state.settings](const Task& task) {
            SetupSession after = before;
            step(after, settings, task);
            return after;
        },
        [this, done](const Outcome<SetupSession>& outcome) {
            if (const SetupSession* after = outcome.value())
                session() = *after;
            done(outcome);
        });
}

void Page::goToRepair(const Environment& environment, const Check& check, const QStringList& requirements)
{
    PlanRequest choices = m_state.sourceChoices();
    choices.extras = requirements;
    if (!guarded([&] { session() = SetupSession::forRepair(environment, choices, check.machine); }))
        return;
    m_state.check = check;
    m_state.projectToRead.clear();
    Q_EMIT go(PageId::What);
}

void Page::offerAction(const Action& action, const std::function<void()>& afterwards)
{
    auto* dialog = new ActionDialog(action, m_state.settings, this);
    connect(dialog, &QDialog::accepted, this, afterwards);
    dialog->open();
}

void Page::offerWayBack(Banner* banner, const Finding& finding, const std::function<void()>& afterwards)
{
    if (finding.message.id == "restore-offered")
        banner->addButton(tr("Go back to when it worked"), "restore",
                          [=, this] { offerAction({Action::Kind::Restore, finding.subject.env}, afterwards); });
}

void Page::clearBanners()
{
    clearLayout(m_banners);
}

} // namespace gearcheck::gui
