#include "app/gui/pages/WhatPage.h"

#include "app/gui/widgets/FrameworkChooser.h"
#include "app/gui/widgets/Glossary.h"
#include "app/gui/widgets/MachineChooser.h"
#include "app/gui/widgets/PlanView.h"
#include "app/gui/widgets/ProjectOptionsView.h"
#include "core/diagnose/Rules.h"
#include "core/environments/Discovery.h"
#include "core/machine/Labels.h"
#include "core/plan/Exports.h"
#include "core/platform/Files.h"
#include "core/setup/OpenProject.h"
#include "core/setup/WslHost.h"
#include "core/util/Lists.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace gearcheck::gui {

WhatPage::WhatPage(WizardState& state)
    : Page(state), m_frameworks(new FrameworkChooser), m_machine(new MachineChooser), m_project(new ProjectOptionsView),
      m_chooseProject(
          button(tr("Take the packages from a project, or drop its folder here…"), "chooseProject", "link")),
      m_plan(column({}))
{
    m_choosers = card(column({m_project, m_frameworks, m_machine, row({m_chooseProject, Stretch()})}));
    m_export = makeExportButton();
    addFooterButton(m_export);
    setBody(column({m_choosers, banners(), m_plan, Glossary::folded(), Stretch()}, 16));

    connect(m_frameworks, &FrameworkChooser::changed, this, [this] {
        m_nativeOnly = false;
        replan();
    });
    connect(m_machine, &MachineChooser::changed, this, &WhatPage::replan);
    connect(m_project, &ProjectOptionsView::changed, this, &WhatPage::replan);
    connect(m_project, &ProjectOptionsView::wantsGroups, this,
            [this](const QStringList& groups) { open(m_project->project().value_or(Project()).source, groups); });
    connect(m_chooseProject, &QPushButton::clicked, this, [this] {
        choosePath(this, tr("Choose the project's folder"), PathKind::Folder, {}, {}, [this](const QString& folder) {
            this->state().projectToRead = folder;
            enter();
        });
    });
    connect(nextButton(), &QPushButton::clicked, this,
            [this] { Q_EMIT go(session().needsWsl() ? PageId::Wsl : PageId::Where); });
}

QPushButton* WhatPage::makeExportButton()
{
    QPushButton* made = button(tr("Copy as…"), "export");
    auto* menu = new QMenu(made);
    const QStringList titles{tr("Commands for sh"), tr("Commands for cmd"), tr("Commands for PowerShell"),
                             "requirements.txt", "environment.yml"};
    for (qsizetype at = 0; at < titles.size(); ++at) {
        connect(menu->addAction(titles[at]), &QAction::triggered, this, [this, at] {
            guarded([&] {
                QGuiApplication::clipboard()->setText(
                    exported(session().plan(), exportFormats()[at],
                             {state().settings.sources.indexUrl, state().settings.sources.channel}) +
                    '\n');
            });
        });
    }
    connect(made, &QPushButton::clicked, menu,
            [=] { menu->popup(made->mapToGlobal(QPoint(0, -menu->sizeHint().height()))); });
    return made;
}

void WhatPage::enter()
{
    m_machine->offerCard(!state().check.machine.gpus.isEmpty());
    if (!state().frameworksToChoose.isEmpty()) {
        m_project->setProject({});
        m_nativeOnly = false;
        m_frameworks->chooseOnly(std::exchange(state().frameworksToChoose, {}));
    }
    if (!state().projectToRead.isEmpty())
        takeDropped(std::exchange(state().projectToRead, {}));
    else if (state().application && !session().repair())
        showApplication();
    else
        replan();
}

// The folder of an application that has its Python is no project: a new environment would never be used.
void WhatPage::takeDropped(const QString& address)
{
    state().application.reset();
    nextButton()->setEnabled(false);
    job()->start(
        [address, overrides = state().overrides, settings = state().settings](const Task& task) {
            const auto application = isGitUrl(address) ? std::nullopt : applicationAt(address);
            if (!application)
                return std::optional<Check>();
            rememberEnvironment(application->path);
            return std::optional(checkMachine(overrides, {application->path}, settings, task));
        },
        [this, address](const Outcome<std::optional<Check>>& outcome) {
            if (const auto check = outcome.valueOr({})) {
                const Environment& application = check->machine.environments.first();
                Check& whole = state().check;
                whole.machine.environments.removeIf(
                    [&](const Environment& one) { return one.path == application.path; });
                whole.machine.environments << application;
                whole.findings = check->findings;
                state().application = application;
                session() = {};
                showApplication();
            } else if (outcome.value()) {
                open(address, {});
            } else {
                replan();
                showIfFailed(outcome);
            }
        });
}

void WhatPage::showApplication()
{
    const QString path = state().application.value_or(Environment()).path;
    m_project->setProject({});
    if (std::exchange(m_application, path) != path)
        m_frameworks->chooseOnly({});
    replan();
}

void WhatPage::offerRepairs(const Environment& application)
{
    const Finding* fault = findIf(std::as_const(state().check.findings), [&](const Finding& one) {
        return one.subject.env == application.path && one.severity == Severity::Error && canRepair(application, one);
    });
    //: %1: an application
    setHeading((fault ? tr("%1 needs a repair") : tr("What should be added to %1?")).arg(application.name),
               fault ? tr("Gearcheck can fix it below, or add packages. Either change can be undone.")
                     : tr("Type its packages below. They go into its own Python, and the change can be undone."));
    for (const Finding& finding : state().check.findings) {
        if (finding.subject.env == application.path && canRepair(application, finding))
            addBanner(new Banner(finding))->addButton(tr("Fix it…"), "fix", [this, application] {
                goToRepair(application, Check(state().check));
            });
    }
}

void WhatPage::open(const QString& address, const QStringList& groups)
{
    session() = {};
    nextButton()->setEnabled(false);
    clearBanners();
    clearLayout(m_plan);
    m_choosers->setEnabled(false);
    setHeading(tr("Reading the project"), tr("None of its code runs."));
    job()->start([choice = ProjectChoice{.address = address, .groups = groups},
                  settings = state().settings](const Task& task) { return openProject(choice, settings, task); },
                 [this](const Outcome<Project>& outcome) {
                     if (const auto* project = outcome.value()) {
                         if (project->source != m_project->project().value_or(Project()).source)
                             m_frameworks->chooseOnly({});
                         m_project->setProject(*project);
                     }
                     replan();
                     if (const auto* failure = outcome.failure())
                         banners()->insertWidget(0, new Banner(*failure));
                 });
}

void WhatPage::replan()
{
    clearBanners();
    clearLayout(m_plan);
    m_choosers->setHidden(session().repair().has_value());
    m_choosers->setEnabled(true);
    m_chooseProject->setHidden(m_project->project() || state().application);
    nextButton()->setEnabled(false);
    m_export->setEnabled(false);
    const Machine& detected = state().check.machine;
    if (const auto& repair = session().repair()) {
        showRepair(*repair);
        return;
    }
    SetupRequest request{state().sourceChoices()};
    m_project->fillIn(request);
    request.packages.cpu = m_machine->forProcessor();
    m_frameworks->fillIn(request.packages);
    request.packages.nativeOnly = m_nativeOnly;
    if (!m_machine->hasChoice()) {
        setHeading(diagnoseCardAndDriver(detected).value_or(Finding()).title(),
                   tr("You can install the build for the CPU, or a set for a machine that you describe."));
    } else if (m_machine->lacksDescription()) {
        setHeading(tr("Describe the machine"),
                   tr("Name its GPU. Without a driver version, Gearcheck assumes a current one."));
    } else if (const auto application = state().application;
               application && (request.packages.specs + request.packages.extras).isEmpty()) {
        offerRepairs(*application);
    } else if (!request.project && (request.packages.specs + request.packages.extras).isEmpty()) {
        setHeading(tr("What should be installed?"), tr("Choose a framework, type a package, or pick a project."));
    } else {
        const auto outcome = attempt([&] {
            if (application)
                request = requestForTarget(request, {.path = application->path, .existing = application});
            const auto host = hostOf(application.value_or(Environment()).path);
            session() = SetupSession(request, host->machineFor(m_machine->machine(detected)));
            session().useHost(host);
            session().agreeTo({.ofTrustedProject = true}); // the project's checkbox covers this
        });
        if (outcome.value())
            showPlan();
        else if (const auto* failure = outcome.failure(); failure && failure->usersInput)
            // Shown in the heading instead of a banner, since the user may still be typing.
            setHeading(tr("What should be installed?"), failure->message + ' ' + failure->hint);
        else
            showIfFailed(outcome);
    }
}

void WhatPage::showRepair(const Repair& repair)
{
    showPlan();
    const bool here = state().overrides.snapshotFile.isEmpty();
    if (repair.plan.isInstallable())
        setHeading(repair.plan.summary(), repair.wayText(session().toRepair()));
    if (repair.way == Repair::Way::ProjectLines) {
        QPlainTextEdit* view = logView("projectLines");
        view->setPlainText(repair.projectLines);
        m_plan->insertWidget(0, view);
    }
    nextButton()->setEnabled(nextButton()->isEnabled() && here && repair.way != Repair::Way::ProjectLines);
    for (const Finding& finding : repair.remains)
        addBanner(new Banner(finding));
}

void WhatPage::showPlan()
{
    const Plan& plan = session().plan();
    const bool throughWsl = session().needsWsl();
    const bool installable = session().suitsThisComputer();
    if (plan.route == Route::None) {
        setHeading(tr("No set runs here as asked"), tr("The smallest change that helps is below."));
    } else {
        const QString forHere = plan.described ? Labels::described() : tr("Nothing is downloaded yet.");
        const QString elsewhere = tr("This set is for another system. Run Gearcheck there to install it.");
        const QString note = installable ? forHere : elsewhere;
        setHeading(plan.summary(), throughWsl ? whatWslIs(plan) + ' ' + note : note);
    }
    for (const Finding& finding : plan.findings) {
        if (throughWsl && finding.cause == Cause::WindowsUnsupported) // the heading already says so
            continue;
        Banner* banner = addBanner(new Banner(finding));
        if (const Project project = m_project->project().value_or(Project()); finding.message.id == "project-gpu-group")
            banner->addButton(tr("Add it"), "addGroup", [=, this] {
                open(project.source, project.chosenGroups() + finding.message.arguments.first(1));
            });
    }
    auto* view = new PlanView(plan);
    connect(view, &PlanView::tookAlternative, this, &WhatPage::takeAlternative);
    m_plan->addWidget(view);

    nextButton()->setEnabled(installable);
    m_export->setEnabled(plan.route != Route::None);
}

void WhatPage::takeAlternative(const Plan& alternative)
{
    const bool separate = session().plan().separate;
    if (!guarded([&] { session().takeAlternative(alternative); }))
        return;
    // Update the choosers from the session; they then produce the same plan.
    if (const SetupRequest request = session().request(); !session().repair()) {
        m_project->setProject(request.project);
        m_nativeOnly = request.packages.nativeOnly;
        if (separate)
            m_frameworks->chooseOnly(request.packages.specs);
        else if (request.packages.cpu)
            m_machine->chooseProcessor();
    }
    replan();
}

} // namespace gearcheck::gui
