#include "app/gui/pages/WorkPage.h"

#include "app/gui/dialogs/ConnectionDialog.h"
#include "core/system/Files.h"
#include "core/workflow/Report.h"

namespace gearcheck::gui {

WorkPage::WorkPage(Choices& choices, Job::AtClose atClose)
    : Page(choices, atClose), m_progress(new ProgressPanel(job()))
{}

void WorkPage::beginWork(const QString& title, const QString& subtitle)
{
    setHeading(title, subtitle);
    clearBanners();
    m_progress->begin();
}

void WorkPage::showFailure(const Failure& failure, PageId retryAt)
{
    m_progress->end();
    Failure shown = failure;
    std::optional<Plan> offer;
    guarded([&] { offer = offerAfter(failure, choices().plan, choices().targetOrder, choices().plannedMachine); });
    if (offer)
        shown.hint = tr("Your ordinary package index has %1, which runs here. You can review that instead.")
                         .arg(offer->summary());
    Banner* banner = addBanner(new Banner(shown));
    guarded([&] { offerOtherPlans(banner, failure, offer); });
    if (const QString package = failure.packageWithoutWheel;
        !package.isEmpty() && !choices().plan.sourceBuilds.contains(package)) {
        banner->addButton(tr("Build it from source"), "allowSource", [this, package] {
            choices().plan.sourceBuilds << package;
            choices().agreedBuilds << package;
            choices().targetOrder.request.consents.sourceBuilds << package;
            Q_EMIT go(PageId::Review);
        });
    }
    if (failure.atProxy)
        banner->addButton(tr("Proxy settings…"), "proxySettings", [this] { Q_EMIT settingsWanted(); });
    if (failure.cause == Cause::Network)
        banner->addButton(tr("Test the connection"), "testConnection",
                          [this] { (new ConnectionDialog(choices().settings.sources, this))->open(); });
    if (!failure.usersInput)
        banner->addButton(tr("Try again"), "retry", [this, retryAt] { Q_EMIT go(retryAt); });
}

void WorkPage::offerOtherPlans(Banner* banner, const Failure& failure, const std::optional<Plan>& offer)
{
    const auto addOffer = [&](const QString& text, const char* name, const Order& order, const Plan& plan) {
        banner->addButton(text, name, [this, order, plan] {
            choices().targetOrder = order;
            choices().plan = plan;
            Q_EMIT go(PageId::Review);
        });
    };
    if (offer) {
        Order ordinary = choices().targetOrder;
        ordinary.request.ordinaryIndexOnly = true;
        addOffer(tr("Use that build"), "takeOffer", ordinary, *offer);
    }
    Order older = choices().targetOrder;
    older.request.python = Version(failure.pythonThatFits);
    if (const Plan plan = older.request.python.isValid() ? planOrder(older, choices().plannedMachine) : Plan();
        plan.route != Route::None)
        addOffer(tr("Use Python %1").arg(failure.pythonThatFits), "olderPython", older, plan);
}

void WorkPage::runAside(const std::function<void(const Task&)>& work)
{
    auto* aside = new Job(this, Job::AtClose::Leave); // one each, so that none abandons another
    aside->start(
        [work](const Task& task) {
            work(task);
            return true;
        },
        [this, aside](const Outcome<bool>& outcome) {
            showIfFailed(outcome);
            aside->deleteLater();
        });
}

void WorkPage::saveReport(const std::function<Check(const Task&)>& check)
{
    choosePath(this, tr("Save the report"), PathKind::NewFile, platform::homeFolder() + "/gearcheck-report.html",
               tr("Reports (*.html *.md)"), [this, check](const QString& path) {
                   const auto form = path.endsWith(".md") ? Report::Form::Markdown : Report::Form::Html;
                   runAside([=](const Task& task) { writeFile(path, Report::of(check(task), form).toUtf8() + '\n'); });
               });
}

} // namespace gearcheck::gui
