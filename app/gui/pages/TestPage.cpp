#include "app/gui/pages/TestPage.h"

#include "app/gui/charts/ChartCard.h"
#include "app/gui/widgets/NextSteps.h"
#include "app/gui/widgets/ResultRows.h"
#include "core/setup/EnvironmentActions.h"
#include "core/setup/JupyterKernel.h"
#include "core/setup/ReviewedAction.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gearcheck::gui {

TestPage::TestPage(WizardState& state)
    : WorkPage(state), m_results(column({})), m_charts(column({}, 16)),
      m_terminal(button(tr("Open a terminal here"), "terminal")), m_save(button(tr("Save report…"), "saveReport")),
      m_again(button(tr("Test again"), "again", "link"))
{
    QBoxLayout* body = column({progress(), m_results, banners(), m_charts, Stretch()}, 16);
    body->setStretchFactor(m_charts, 100);
    setBody(body);
    addFooterButton(m_terminal);
    addFooterButton(m_save);
    connect(m_save, &QPushButton::clicked, this, [this] {
        const Environment tested = this->state().environment.value_or(Environment());
        saveReport(
            [scope = Scope{tested.isSystemPython() ? QString() : tested.path},
             settings = this->state().settings](const Task& task) { return checkMachine({}, scope, settings, task); });
    });
    addFooterButton(m_again);
    nextButton()->setText(tr("Close Gearcheck"));
    connect(m_terminal, &QPushButton::clicked, this, [this] {
        runInBackground([environment = this->state().environment.value_or(Environment()),
                         folder = m_projectFolder](const Task&) { openTerminalIn(environment, folder); });
    });
    connect(m_again, &QPushButton::clicked, this, &TestPage::enter);
    connect(nextButton(), &QPushButton::clicked, this, [this] { window()->close(); });
}

TestPage::Result TestPage::test(const SetupSession& setup, const std::optional<Environment>& environment,
                                const Settings& settings, const Task& task)
{
    Result result{setup.installed() ? setup.test(settings, task) : runTests(environment, settings, task)};
    result.fixes = setup.fixesFor(result.report.run);
    if (!environment || !result.report.run.failed())
        return result;
    result.offersUndo = offersUndo(environment->path, settings, task);
    const auto repairable = [&](const Finding& finding) { return canRepair(*environment, finding); };
    if (environment->mayBeChanged() && std::ranges::any_of(result.report.run.findings, repairable))
        result.check = checkMachine({}, {environment->path}, settings, task);
    return result;
}

void TestPage::enter()
{
    beginWork(tr("Testing"), tr("The first start of a framework can take a minute."));
    clearLayout(m_results);
    clearLayout(m_charts);
    m_projectFolder.clear();
    m_terminal->hide();
    m_save->hide();
    m_again->hide();

    nextButton()->setEnabled(false);
    job()->start([setup = session(), environment = state().environment,
                  settings = state().settings](const Task& task) { return test(setup, environment, settings, task); },
                 [this](const Outcome<Result>& outcome) {
                     if (const auto* result = outcome.value()) {
                         showRun(*result);
                     } else if (const auto* failure = outcome.failure()) {
                         setHeading(tr("Gearcheck could not run the test"));
                         showFailure(*failure, PageId::Test);
                     }
                     m_terminal->setVisible(state().environment &&
                                            state().environment->kind != EnvironmentKind::System);
                     m_save->show();
                     m_again->show();
                     nextButton()->setEnabled(true);
                 });
}

void TestPage::showRun(const Result& result)
{
    const auto& [run, charts] = result.report;
    progress()->hide();
    const auto& environment = state().environment;

    setHeading(run.verdict(),
               charts.isEmpty() ? QString() : tr("Every result was compared with a reference computed on the CPU."));

    m_results->addWidget(card(resultRows(run)));
    if (environment && run.ofProject())
        showProject(run, *environment);
    if (!result.fixes.isEmpty()) {
        QPushButton* review = button(tr("Review that change"), "fixImports", "primary");
        connect(review, &QPushButton::clicked, this, [this, fixes = result.fixes] {
            advanceSession([fixes](SetupSession& setup, const Settings&, const Task&) { setup.tryFixes(fixes); },
                           [this](const Outcome<SetupSession>& outcome) {
                               showIfFailed(outcome);
                               if (outcome.value())
                                   Q_EMIT go(PageId::Review);
                           });
        });
        const Message offer{"reason-project-fix", {result.fixes.join(", ")}};
        m_results->addWidget(card(row({Grow{label(offer.text(), "", "importFixes")}, review}, 24), "note"));
    }
    bool showsUndo = result.offersUndo && result.fixes.isEmpty();
    bool offersFix = !result.check.machine.environments.isEmpty();
    for (const Finding& finding : withoutRepeats(run.findings)) {
        Banner* banner = addBanner(new Banner(finding));
        offerWayBack(banner, finding, [this] { enter(); });
        if (installCanClear(finding) && std::exchange(offersFix, false))
            banner->addButton(tr("Fix it…"), "fix",
                              [this, check = result.check] { goToRepair(check.machine.environments.first(), check); });
        if (finding.severity == Severity::Error && std::exchange(showsUndo, false))
            banner->addButton(tr("Undo the last change…"), "undo",
                              [this, path = environment.value_or(Environment()).path] {
                                  offerAction({Action::Kind::Undo, path}, [this] { Q_EMIT go(PageId::Computer); });
                              });
    }

    if (environment && environment->mayBeChanged() && !environment->isEmbedded() && !run.failed())
        showNextSteps(*environment);
    addCharts(m_charts, charts);
    if (!run.libraries().isEmpty()) {
        QPlainTextEdit* view = logView("libraries");
        view->setPlainText(run.libraries().join('\n'));
        view->setFixedHeight(140);
        m_charts->addLayout(
            row({discloser(tr("Show the libraries that were loaded"), tr("Hide the libraries"), view, "showLibraries"),
                 Stretch()}));
        m_charts->addWidget(view);
    }
}

void TestPage::showProject(const TestRun& run, const Environment& environment)
{
    const ImportProof project = run.ofProject()->project.value_or(ImportProof());
    const QString command = startCommand(project, usualShellOf(environment));
    m_projectFolder = project.folder;
    if (run.failed() || command.isEmpty())
        return;
    QPushButton* copy = button(tr("Copy"), "copyStart");
    connect(copy, &QPushButton::clicked, this, [command] { QGuiApplication::clipboard()->setText(command); });
    m_results->addWidget(
        card(row({Grow{column({label(tr("To start it, click “Open a terminal here” and enter:"), "muted"),
                               label(command, "heading", "startCommand")},
                              4)},
                  copy},
                 24)));
}

void TestPage::showNextSteps(const Environment& environment)
{
    auto* steps = new NextSteps(environment, session().request().project.value_or(Project()).folder, state().settings);
    m_results->addWidget(steps);
    if (std::exchange(state().addsKernel, false))
        steps->addToJupyter();
    connect(steps, &NextSteps::wantsKernelPackage, this, [this, environment] {
        // The frameworks stay as they are; the review shows all that would change.
        state().addsKernel = true;
        session() = session().adding(kernelPackage, environment);
        Q_EMIT go(PageId::Review);
    });
}

} // namespace gearcheck::gui
