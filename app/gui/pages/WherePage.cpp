#include "app/gui/pages/WherePage.h"

#include "core/platform/Files.h"
#include "core/platform/Workers.h"

#include <QDir>

namespace gearcheck::gui {
namespace {

constexpr std::chrono::seconds quickLook(3); // an unreachable network share must not block the dialog

} // namespace

WherePage::WherePage(WizardState& state)
    : Page(state), m_newVenv(radioButton(tr("A new venv"), "newVenv")),
      m_newConda(radioButton(tr("A new conda environment"), "newConda")),
      m_existing(radioButton(tr("An environment that I already have"), "existing")), m_newFields(new QWidget),
      m_existingFields(new QWidget), m_folder(lineEdit("folder", tr("Folder"))),
      m_python(comboBox("python", tr("Python version"))), m_environment(comboBox("environment", tr("Environment"))),
      m_browse(button(tr("Browse…"), "browse")), m_browsing(new Job(this, Job::AtClose::Leave))
{
    const auto explained = [](QRadioButton* choice, const QString& text) {
        QLabel* note = label(text, "muted");
        note->setContentsMargins(24, 0, 0, 0);
        choice->setAccessibleDescription(text);
        return column({choice, note}, 2);
    };
    m_environment->setEditable(true);
    m_environment->setInsertPolicy(QComboBox::NoInsert);
    m_environment->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_newFields->setLayout(row({Grow{m_folder}, m_python}));
    m_existingFields->setLayout(row({Grow{m_environment}}));
    setBody(column(
        {card(column(
             {explained(m_newVenv, tr("The usual choice. Gearcheck supplies its Python.")),
              explained(m_newConda,
                        tr("Choose this if you work with conda. Gearcheck does not need conda to make it.")),
              explained(
                  m_existing,
                  tr("A venv, a conda environment or an application's own Python. You will see every change first."))},
             16)),
         card(column({label(tr("Folder"), "heading"), row({Grow{m_newFields}, Grow{m_existingFields}, m_browse})}, 8)),
         banners(), Stretch()},
        16));
    m_newVenv->setChecked(true);

    for (const QRadioButton* choice : {m_newVenv, m_newConda, m_existing})
        connect(choice, &QRadioButton::clicked, this, &WherePage::showFields);
    connect(m_browse, &QPushButton::clicked, this, &WherePage::browse);
    connect(m_folder, &QLineEdit::returnPressed, nextButton(), &QPushButton::click);
    connect(nextButton(), &QPushButton::clicked, this, &WherePage::accept);
}

void WherePage::enter()
{
    showFields();
    nextButton()->setEnabled(false);
    Plan plan;
    if (!guarded([&] { plan = session().planForNewEnvironment(); }))
        return;
    const bool inWsl = !session().host().distribution().isEmpty();
    if (std::exchange(m_inWsl, inWsl) != inWsl)
        m_folder->setModified(false);
    showPlan(plan);
    suggestFolder();
}

void WherePage::leave()
{
    Page::leave();
    m_browsing->abandon();
}

void WherePage::suggestFolder()
{
    job()->start([setup = session()](const Task& task) { return setup.suggestFolder(task); },
                 [this](const Outcome<QString>& outcome) {
                     showIfFailed(outcome);
                     if (const auto* folder = outcome.value(); folder && !m_folder->isModified())
                         m_folder->setText(*folder);
                     nextButton()->setEnabled(true);
                 });
}

void WherePage::showPlan(const Plan& plan)
{
    const Host& host = session().host();
    m_browse->setHidden(m_inWsl);
    //: %1: a WSL distribution
    setHeading(m_inWsl ? tr("Where in %1 should it go?").arg(host.distribution()) : tr("Where should it go?"),
               tr("An environment is a folder with its own Python and packages, so it disturbs nothing else."));
    m_newVenv->setEnabled(!session().needsConda(plan));
    if (!m_newVenv->isEnabled() && m_newVenv->isChecked())
        m_newConda->setChecked(true);

    const PythonRange& range = plan.pythons;
    const QString earlier =
        std::exchange(m_plannedPython, plan.python) == plan.python ? m_python->currentData().toString() : QString();
    m_python->clear();
    for (qint64 minor = range.newest.part(1); minor >= range.oldest.part(1); --minor) {
        const QString version = QString("3.%1").arg(minor);
        m_python->addItem("Python " + version, version);
    }
    m_python->setCurrentIndex(m_python->findData(m_python->findData(earlier) >= 0 ? earlier : plan.python.text()));

    const QString typed = m_environment->currentText();
    m_environment->clear();
    for (const Environment& environment : host.environments(state().check.machine)) {
        if (environment.mayBeChanged())
            m_environment->addItem(shownPath(environment.path));
    }
    // Suggested once, so that coming back keeps whatever the user chose instead.
    const auto& repair = session().repair();
    const QString meant = repair && repair->way == Repair::Way::InPlace
                              ? session().toRepair().path
                              : state().application.value_or(Environment()).path;
    const bool meansAnother = std::exchange(m_suggested, meant) != meant;
    if (meansAnother && meant.isEmpty()) {
        (m_newVenv->isEnabled() ? m_newVenv : m_newConda)->setChecked(true);
    } else if (meansAnother) {
        m_existing->setChecked(true);
        m_environment->setCurrentText(shownPath(meant));
    } else if (!typed.isEmpty()) {
        m_environment->setCurrentText(typed);
    }
    showFields();
}

void WherePage::showFields()
{
    clearBanners();
    m_newFields->setHidden(m_existing->isChecked());
    m_existingFields->setHidden(!m_existing->isChecked());
}

void WherePage::browse()
{
    m_browsing->start(
        [typed = m_existing->isChecked() ? m_environment->currentText() : m_folder->text()](const Task& task) {
            return withinTime(typed, quickLook, task, [typed] { return nearestExistingFolder(typed); })
                .value_or(QString());
        },
        [this](const Outcome<QString>& outcome) {
            showIfFailed(outcome);
            if (const auto* start = outcome.value())
                choosePath(this, tr("Choose a folder"), PathKind::Folder, *start, {},
                           [this](const QString& folder) { takeBrowsed(folder); });
        });
}

void WherePage::takeBrowsed(const QString& folder)
{
    if (m_existing->isChecked()) {
        m_environment->setCurrentText(shownPath(folder));
        return;
    }
    m_browsing->start([folder, name = QFileInfo(m_folder->text()).fileName()](
                          const Task&) { return isAbsentOrEmpty(folder) ? folder : QDir(folder).filePath(name); },
                      [this](const Outcome<QString>& outcome) {
                          showIfFailed(outcome);
                          if (const auto* chosen = outcome.value()) {
                              m_folder->setText(shownPath(*chosen));
                              m_folder->setModified(true);
                          }
                      });
}

void WherePage::accept()
{
    const bool existing = m_existing->isChecked();
    // Explorer's "Copy as path" adds the quotes.
    QString path = (existing ? m_environment->currentText() : m_folder->text()).trimmed();
    if (path.size() > 1 && path.startsWith('"') && path.endsWith('"'))
        path = path.mid(1, path.size() - 2);
    Destination destination{
        session().host().folderNamed(path), {}, existing ? Destination::Expect::Existing : Destination::Expect::New};
    if (!existing)
        destination.kind = m_newConda->isChecked() ? EnvironmentKind::Conda : EnvironmentKind::Venv;
    // Unless the user has picked another, a project may yet take the Python that its pins have wheels for.
    const Version shown(existing ? QString() : m_python->currentData().toString());
    const Version python = session().request().project && shown == m_plannedPython ? Version() : shown;
    clearBanners();
    nextButton()->setEnabled(false);
    advanceSession(
        [destination, python](SetupSession& setup, const Settings&, const Task&) {
            setup.chooseTarget(destination, python);
            setup.requireInstallable();
        },
        [this](const Outcome<SetupSession>& outcome) {
            nextButton()->setEnabled(true);
            showIfFailed(outcome);
            if (outcome.value())
                Q_EMIT go(PageId::Review);
        });
}

} // namespace gearcheck::gui
