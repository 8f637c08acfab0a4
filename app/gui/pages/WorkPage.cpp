#include "app/gui/pages/WorkPage.h"

#include "app/gui/dialogs/ConnectionDialog.h"
#include "core/platform/Files.h"
#include "core/report/Report.h"
#include "core/util/Lists.h"

namespace gearcheck::gui {

WorkPage::WorkPage(WizardState& state, Job::AtClose atClose)
    : Page(state, atClose), m_progress(new ProgressPanel(job()))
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
    QList<Remedy> remedies;
    if (retryAt == PageId::Review)
        guarded([&] { remedies = session().remediesFor(failure); });
    if (const Remedy* ordinary = findBy(remedies, &Remedy::kind, Remedy::Kind::OrdinaryIndex))
        shown.hint = tr("Your ordinary package index has %1, which runs here. You can review that instead.")
                         .arg(ordinary->subject);
    Banner* banner = addBanner(new Banner(shown));
    for (const Remedy& remedy : remedies)
        offer(banner, remedy);
    if (failure.atProxy)
        banner->addButton(tr("Proxy settings…"), "proxySettings", [this] { Q_EMIT settingsWanted(); });
    if (failure.cause == Cause::Network)
        banner->addButton(tr("Test the connection"), "testConnection",
                          [this] { (new ConnectionDialog(state().settings.sources, this))->open(); });
    if (!failure.usersInput)
        banner->addButton(tr("Try again"), "retry", [this, retryAt] { Q_EMIT go(retryAt); });
}

void WorkPage::offer(Banner* banner, const Remedy& remedy)
{
    const auto take = [this, remedy] {
        session().apply(remedy);
        Q_EMIT go(PageId::Review);
    };
    switch (remedy.kind) {
    case Remedy::Kind::OrdinaryIndex:
        banner->addButton(tr("Use that build"), "takeOffer", take);
        break;
    case Remedy::Kind::TrustIndexes:
        banner->addButton(tr("Use the project's indexes"), "trustIndexes", take);
        break;
    case Remedy::Kind::OlderPython:
        banner->addButton(tr("Use Python %1").arg(remedy.subject), "olderPython", take);
        break;
    case Remedy::Kind::SourceBuild:
        banner->addButton(tr("Build it from source"), "allowSource", take);
        break;
    case Remedy::Kind::Accept:
        banner->addButton(tr("Install %1 all the same").arg(remedy.subject), "accept", take);
        break;
    }
}

void WorkPage::runInBackground(const std::function<void(const Task&)>& work)
{
    auto* aside = new Job(this, Job::AtClose::Leave); // one Job per call, so that none abandons another
    aside->start(work, [this, aside](const Outcome<>& outcome) {
        showIfFailed(outcome);
        aside->deleteLater();
    });
}

void WorkPage::saveReport(const std::function<Check(const Task&)>& check)
{
    choosePath(this, tr("Save the report"), PathKind::NewFile, platform::homeFolder() + "/gearcheck-report.html",
               tr("Reports (*.html *.md)"), [this, check](const QString& path) {
                   const auto form = path.endsWith(".md") ? Report::Form::Markdown : Report::Form::Html;
                   runInBackground(
                       [=](const Task& task) { writeFile(path, Report::of(check(task), form).toUtf8() + '\n'); });
               });
}

} // namespace gearcheck::gui
