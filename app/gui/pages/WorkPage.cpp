#include "app/gui/pages/WorkPage.h"

#include "app/gui/dialogs/ConnectionDialog.h"
#include "core/catalog/CompiledCatalog.h"
#include "core/plan/Msvc.h"
#include "core/platform/Files.h"
#include "core/platform/WslPlatform.h"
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
        shown.hint =
            tr("PyPI or its mirror has %1, which runs here. You can review that instead.").arg(ordinary->subject);
    Banner* banner = addBanner(new Banner(shown));
    offerBuildTools(banner);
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
        Q_EMIT go(remedy.kind == Remedy::Kind::Wsl ? PageId::Wsl : PageId::Review);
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
        banner->addButton(tr("Build from source"), "allowSource", take);
        break;
    case Remedy::Kind::Accept:
        banner->addButton(tr("Install %1 all the same").arg(remedy.subject), "accept", take);
        break;
    case Remedy::Kind::Builder:
        banner->addButton(tr("Trust the wheels from %1").arg(CompiledCatalog::builtIn().builders.at(remedy.subject)),
                          "allowBuilder", take);
        break;
    case Remedy::Kind::Toolchain:
        banner->addButton(tr("Add nvcc"), "addNvcc", take);
        break;
    case Remedy::Kind::Wsl:
        banner->addButton(tr("Use WSL2"), "useWsl", take);
        break;
    case Remedy::Kind::Today:
        banner->addButton(tr("Take today's releases"), "today", take);
        break;
    }
}

// winget shows Microsoft's terms and asks for an administrator in a window of its own.
void WorkPage::offerBuildTools(Banner* banner)
{
    const Plan& plan = session().plan();
    if (banner->cause() != Cause::HostCompiler || plan.os != Os::Windows)
        return;
    banner->addButton(
        tr("Install the Build Tools…"), "buildTools", [this, cuda = plan.toolchain.cudas.value(0, plan.cuda)] {
            if (!platform::openInOwnWindow("winget", buildToolsArguments(cuda)))
                addBanner(
                    new Banner(Failure(Cause::HostCompiler, tr("winget did not start."),
                                       tr("Get the Build Tools from %1, and choose “Desktop development with C++”.")
                                           .arg("https://visualstudio.microsoft.com/visual-cpp-build-tools/"))));
        });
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
