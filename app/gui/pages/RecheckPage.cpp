#include "app/gui/pages/RecheckPage.h"

#include "app/gui/widgets/ResultRows.h"
#include "core/check/LogOn.h"
#include "core/check/Recheck.h"
#include "core/util/Lists.h"

namespace gearcheck::gui {

RecheckPage::RecheckPage(WizardState& state)
    : WorkPage(state), m_results(column({})), m_details(column({}, 16)),
      m_atLogOn(checkBox(tr("Look for a driver change each time I log on"), "atLogOn"))
{
    setBody(column({progress(), m_results, banners(), m_details, m_atLogOn, Stretch()}, 16));
    QPushButton* dashboard = button(tr("Open the dashboard"), "dashboard");
    addFooterButton(dashboard);
    connect(dashboard, &QPushButton::clicked, this, [this] {
        this->state().overrides = {};
        this->state().onlyChecking = true;
        Q_EMIT go(PageId::Computer);
    });
    connect(m_atLogOn, &QCheckBox::clicked, this, [this](bool on) {
        if (!guarded([on] { logOn::turn(on); }))
            m_atLogOn->setChecked(!on);
    });
    nextButton()->setText(tr("Close Gearcheck"));
    connect(nextButton(), &QPushButton::clicked, this, [this] { window()->close(); });
}

void RecheckPage::enter()
{
    beginWork(tr("Checking again"),
              tr("The GPU is tested, and then each environment that you have installed into or tested."));
    clearLayout(m_results);
    clearLayout(m_details);
    m_atLogOn->setChecked(logOn::isOn());
    if (const auto ready = std::exchange(state().comparison, std::nullopt)) {
        showComparison(*ready);
        return;
    }
    job()->start([settings = state().settings](const Task& task) { return recheck(Retest::Approved, settings, task); },
                 [this](const Outcome<Comparison>& outcome) {
                     if (const auto* comparison = outcome.value()) {
                         showComparison(*comparison);
                     } else if (const auto* failure = outcome.failure()) {
                         setHeading(tr("Gearcheck could not check again"));
                         showFailure(*failure, PageId::Recheck);
                     }
                 });
}

void RecheckPage::showComparison(const Comparison& comparison)
{
    progress()->hide();
    setHeading(comparison.verdict(), comparison.sinceText());
    QBoxLayout* rows = resultRows(comparison.cards);
    for (const RecheckResult& environment : comparison.environments) {
        constexpr std::array statuses{Status::Good, Status::Good,    Status::Warning, Status::Bad,
                                      Status::Bad,  Status::Unknown, Status::Absent};
        rows->addLayout(
            resultRow(statuses.at(static_cast<std::size_t>(environment.result)), environment.name, environment.text()));
    }
    m_results->addWidget(card(rows));
    Findings findings = withoutRepeats(comparison.findings);
    // The way back mends them all at once.
    std::ranges::stable_partition(findings, [](const Finding& one) { return one.message.id == "restore-offered"; });
    for (const Finding& finding : std::as_const(findings)) {
        Banner* banner = addBanner(new Banner(finding));
        offerWayBack(banner, finding, [this] { enter(); });
        if (installCanClear(finding) && !finding.subject.env.isEmpty())
            banner->addButton(tr("Fix it…"), "fix", [this, path = finding.subject.env] { repair(path); });
    }
    addList(tr("What changed"), transformed(comparison.changes, &MachineChange::text), "change");
    addList(tr("Newly possible"), transformed(comparison.newlyPossible, &Message::text), "possible");
}

void RecheckPage::repair(const QString& environment)
{
    job()->start([environment, settings = state().settings](
                     const Task& task) { return checkMachine({}, {environment}, settings, task); },
                 [this](const Outcome<Check>& outcome) {
                     showIfFailed(outcome);
                     if (const auto* check = outcome.value()) {
                         state().overrides = {};
                         goToRepair(check->machine.environments.first(), *check);
                     }
                 });
}

void RecheckPage::addList(const QString& heading, const QStringList& lines, const char* name)
{
    if (!lines.isEmpty())
        m_details->addWidget(card(column({label(heading, "heading"), label(lines.join('\n'), "", name)}, 6)));
}

} // namespace gearcheck::gui
