#include "app/gui/pages/ComputerPage.h"

#include "app/gui/dialogs/DetailsDialog.h"
#include "app/gui/dialogs/StatesDialog.h"
#include "app/gui/widgets/EnvironmentGrid.h"
#include "app/gui/widgets/Glossary.h"
#include "app/gui/widgets/StackView.h"
#include "app/gui/widgets/TelemetryCard.h"
#include "core/check/Recheck.h"
#include "core/environments/Discovery.h"
#include "core/machine/Labels.h"
#include "core/platform/Files.h"
#include "core/report/Report.h"
#include "core/transaction/Undo.h"
#include "core/util/Lists.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTimer>

namespace gearcheck::gui {

ComputerPage::ComputerPage(WizardState& state)
    : WorkPage(state), m_results(new QWidget), m_stack(column({})), m_grid(new EnvironmentGrid),
      m_noEnvironments(label(tr("None found. Gearcheck brings its own Python."), "muted")),
      m_telemetry(new TelemetryCard), m_toolkits(label({}, "figure", "toolkits")),
      m_toolkitUse(label({}, "small", "toolkitUse")), m_copy(button(tr("Copy report"), "copyReport")),
      m_save(button(tr("Save report…"), "saveReport", "link")), m_setUp(button(tr("Set up a framework"), "setUp")),
      m_undo(button(tr("Undo the last change…"), "undo", "link")),
      m_states(button(tr("Earlier states…"), "states", "link")), m_undoLookup(new Job(this, Job::AtClose::Leave)),
      m_report(new Job(this, Job::AtClose::Leave))
{
    QPushButton* add = button(tr("Add a folder…"), "addFolder", "link");
    QPushButton* again = button(tr("Check again"), "again", "link");
    QPushButton* details = button(tr("All files…"), "details", "link");
    QFrame* toolkits = card(column({row({Grow{label(tr("CUDA toolkits on this computer"), "small")}, details}),
                                    m_toolkits, m_toolkitUse, Stretch()},
                                   4));
    toolkits->layout()->setContentsMargins(15, 10, 15, 4);
    for (QWidget* half : std::initializer_list<QWidget*>{m_telemetry, toolkits})
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_results->setLayout(column(
        {Grow{column({row({Grow{label(tr("Your Python environments"), "heading")}, m_undo, m_states, add, again}, 18),
                      Grow{m_grid}, m_noEnvironments},
                     8)},
         row({Grow{m_telemetry}, Grow{toolkits}}, 16)},
        16));
    QBoxLayout* body = column({progress(), m_stack, banners(), m_results, Glossary::folded(), Stretch()}, 16);
    body->setStretchFactor(m_results, 100);
    setBody(body);
    for (QPushButton* extra : {m_copy, m_setUp, m_save})
        addFooterButton(extra);

    connect(add, &QPushButton::clicked, this, &ComputerPage::addFolder);
    m_undo->hide();
    connect(m_undo, &QPushButton::clicked, this,
            [this] { offerAction({Action::Kind::Undo, m_grid->chosenPath()}, [this] { enter(); }); });
    m_states->hide();
    connect(m_states, &QPushButton::clicked, this, [this] {
        auto* dialog = new StatesDialog(*selected(), this->state().settings, this);
        connect(dialog, &QDialog::accepted, this, &ComputerPage::enter);
        dialog->open();
    });
    connect(again, &QPushButton::clicked, this, &ComputerPage::enter);
    connect(details, &QPushButton::clicked, this,
            [this] { (new DetailsDialog(this->state().check.machine, selected(), this))->open(); });
    connect(m_save, &QPushButton::clicked, this,
            [this] { saveReport([check = this->state().check](const Task&) { return check; }); });
    connect(m_copy, &QPushButton::clicked, this, &ComputerPage::copyReport);
    connect(m_setUp, &QPushButton::clicked, this, [this] {
        if (const Environment* application = selectedApplication())
            this->state().application = *application;
        goOn(PageId::What, nullptr);
    });
    connect(m_grid, &EnvironmentGrid::chosen, this, &ComputerPage::showSelection);
    connect(nextButton(), &QPushButton::clicked, this,
            [this] { goOn(this->state().onlyChecking ? PageId::Test : PageId::What, toTest()); });
}

const Environment* ComputerPage::toTest() const
{
    // A snapshot's environments are on another computer.
    const bool testing = state().onlyChecking && state().overrides.snapshotFile.isEmpty();
    return testing && selected() && !selected()->frameworks.isEmpty() ? selected() : nullptr;
}

// The first environment is selected automatically, so the button names the environment whose programs it runs.
void ComputerPage::nameNextButton()
{
    constexpr int widestName = 140;
    QString text = state().onlyChecking ? tr("Run the test") : tr("Next");
    if (const Environment* environment = toTest())
        //: A button. %1: an environment's name
        text = tr("Test “%1”")
                   .arg(fontMetrics().elidedText(environment->name, Qt::ElideMiddle, widestName).replace('&', "&&"));
    nextButton()->setText(text);
}

void ComputerPage::copyReport()
{
    m_report->start([check = state().check](const Task&) { return Report::of(check, Report::Form::Markdown); },
                    [this](const Outcome<QString>& outcome) {
                        showIfFailed(outcome);
                        if (const auto* report = outcome.value()) {
                            QGuiApplication::clipboard()->setText(*report);
                            m_copy->setText(tr("Copied"));
                            QTimer::singleShot(2000, this, [this] { m_copy->setText(tr("Copy report")); });
                        }
                    });
}

void ComputerPage::goOn(PageId page, const Environment* environment)
{
    state().environment = environment ? std::optional(*environment) : std::nullopt;
    Q_EMIT go(page);
}

void ComputerPage::enter()
{
    beginWork(tr("Looking at this computer"), tr("This only reads. Nothing is changed."));
    state().application.reset();
    clearLayout(m_stack);
    m_results->hide();
    for (QPushButton* needsVerdict : {nextButton(), m_setUp, m_copy, m_save})
        needsVerdict->setEnabled(false);
    m_setUp->setVisible(state().onlyChecking);
    nameNextButton();
    job()->follow<Check>(
        [overrides = state().overrides, settings = state().settings](const auto& report, const Task& task) {
            watchAndRemember(overrides, settings, report, task);
        },
        [this](const Check& check) { showCheck(check); },
        [this](const Outcome<>& outcome) {
            if (const auto* failure = outcome.failure()) {
                setHeading(tr("Gearcheck could not check this computer"));
                showFailure(*failure, PageId::Computer);
            }
        });
}

QString ComputerPage::subtitleFor(const Check& check) const
{
    const auto problems = std::ranges::count_if(
        check.findings, [](const Finding& finding) { return finding.severity != Severity::Info; });
    QStringList sentences{problems == 1 ? tr("One thing needs a look.") : tr("Several things need a look.")};
    if (problems == 0)
        sentences = {tr("Gearcheck found nothing wrong. A test can prove it.")};
    if (findBy(check.findings, &Finding::cause, Cause::EnvBusy))
        sentences.clear();
    if (check.machine.described)
        sentences << Labels::origin(check.machine);
    if (state().overrides.snapshotFile.isEmpty())
        sentences << tr("This page updates by itself.");
    return sentences.join(' ');
}

void ComputerPage::showCheck(const Check& check)
{
    state().check = check;
    m_grid->showCheck(check);
    m_grid->setHidden(check.machine.environments.isEmpty());
    m_noEnvironments->setVisible(check.complete && check.machine.environments.isEmpty());
    m_telemetry->setMachine(check.machine);
    showSelection();
    progress()->hide();
    m_results->show();
    if (!check.complete)
        return;
    setHeading(check.verdict, subtitleFor(check));
    if (!nextButton()->isEnabled()) {
        for (QPushButton* needsVerdict : {nextButton(), m_setUp, m_copy, m_save})
            needsVerdict->setEnabled(true);
        nextButton()->setFocus();
    }
    // The user dropped a project before the check had finished.
    if (!state().projectToRead.isEmpty())
        goOn(PageId::What, nullptr);
}

const Environment* ComputerPage::selected() const
{
    return findBy(state().check.machine.environments, &Environment::path, m_grid->chosenPath());
}

const Environment* ComputerPage::selectedApplication() const
{
    const Environment* environment = selected();
    return environment && environment->belongsToApplication() && state().overrides.snapshotFile.isEmpty() ? environment
                                                                                                          : nullptr;
}

void ComputerPage::showToolkits(const Environment* environment)
{
    const QList<Toolkit>& toolkits = state().check.machine.toolkits;
    const auto listed = [](const QList<Toolkit>& some) {
        QStringList versions = transformed(some, [](const Toolkit& toolkit) { return toolkit.version.text(); });
        versions.removeDuplicates();
        return QLocale().createSeparatedList(versions);
    };
    m_toolkits->setText(toolkits.isEmpty() ? tr("None") : listed(toolkits));
    if (toolkits.isEmpty() || !environment || environment->frameworks.isEmpty()) {
        m_toolkitUse->setText(tr("What Gearcheck installs needs no toolkit."));
        return;
    }
    const QList<Toolkit> used = filtered(toolkits, [&](const Toolkit& toolkit) { return environment->uses(toolkit); });
    //: %1: an environment's name; “them”: the CUDA toolkits on this computer
    m_toolkitUse->setText(used.isEmpty() ? tr("“%1” needs none of them").arg(environment->name)
                                         : tr("“%1” loads libraries from %2").arg(environment->name, listed(used)));
}

void ComputerPage::showSelection()
{
    const Check& check = state().check;
    const Environment* environment = selected();
    const Findings shown = filtered(check.findings, [&](const Finding& finding) {
        return finding.subject.env.isEmpty() || (environment && finding.subject.env == environment->path);
    });
    const InstalledFramework* framework = nullptr;
    if (environment && !environment->changing) {
        const QStringList preferred =
            QStringList{m_grid->chosenFramework()} +
            transformed(shown, [](const Finding& finding) { return finding.subject.framework; }) +
            transformed(environment->frameworks, &InstalledFramework::name);
        for (qsizetype at = 0; !framework && at < preferred.size(); ++at)
            framework = environment->framework(preferred[at]);
    }
    clearLayout(m_stack);
    m_stack->addWidget(new StackView(stackOverview(check, environment, framework)));
    showToolkits(environment);
    m_setUp->setText(selectedApplication() ? tr("Add packages…") : tr("Set up a framework"));
    m_setUp->setVisible(state().onlyChecking || selectedApplication());
    nameNextButton();
    const QString path = environment && state().overrides.snapshotFile.isEmpty() ? environment->path : QString();
    if (!environment)
        m_states->hide();
    // Asking WSL would boot the distribution.
    using WaysBack = std::pair<bool, bool>;
    m_undoLookup->start(
        [path](const Task&) {
            return path.isEmpty() || Location::parse(path).inWsl() ? WaysBack(false, !path.isEmpty())
                                                                   : WaysBack(canUndo(path), hasEarlierStates(path));
        },
        [this](const Outcome<WaysBack>& outcome) {
            showIfFailed(outcome);
            m_undo->setVisible(outcome.valueOr({}).first);
            m_states->setVisible(outcome.valueOr({}).second && selected());
        });
    clearBanners();
    for (const Finding& finding : shown) {
        Banner* banner = addBanner(new Banner(finding));
        if (environment && canRepair(*environment, finding))
            banner->addButton(tr("Fix it…"), "fix",
                              [this, broken = *environment] { goToRepair(broken, state().check); });
    }
}

void ComputerPage::addFolder()
{
    choosePath(this, tr("Choose an environment, or a folder that holds some"), PathKind::Folder, platform::homeFolder(),
               {},
               [this](const QString& folder) { runInBackground([folder](const Task&) { addSearchFolder(folder); }); });
}

} // namespace gearcheck::gui
