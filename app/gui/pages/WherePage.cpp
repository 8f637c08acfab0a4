#include "app/gui/pages/WherePage.h"

#include "core/system/Files.h"
#include "core/system/Locations.h"
#include "core/system/Workers.h"

#include <QDir>

namespace gearcheck::gui {
namespace {

constexpr std::chrono::seconds quickLook(3); // for a suggestion, which a dead share must not hold up

} // namespace

WherePage::WherePage(Choices& choices)
    : Page(choices), m_newVenv(radioButton(tr("A new venv"), "newVenv")),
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
        {card(column({explained(m_newVenv, tr("The usual choice. Gearcheck supplies its Python.")),
                      explained(m_newConda,
                                tr("Choose this if you work with conda. Gearcheck does not need conda to make it.")),
                      explained(m_existing, tr("A venv or conda environment. You will see every change first."))},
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
    // The plan in `choices` may since have been narrowed to an environment's Python.
    Order anywhere = choices().order;
    anywhere.request.python = {};
    Plan plan = choices().bundle.value_or(Lock()).plan;
    if (!choices().bundle && !guarded([&] { plan = planOrder(anywhere, choices().plannedMachine); }))
        return;
    const bool inWsl = choices().wsl.has_value();
    if (std::exchange(m_inWsl, inWsl) != inWsl)
        m_folder->setModified(false);
    showPlan(plan);
    suggestFolder(anywhere.folderName(plan));
}

void WherePage::leave()
{
    Page::leave();
    m_browsing->abandon();
}

void WherePage::suggestFolder(const QString& name)
{
    job()->start(
        [name, wsl = choices().wsl](const Task& task) {
            if (wsl)
                return wsl->freshFolder(name);
            const auto fresh =
                withinTime(locations::environments(), quickLook, task, [name] { return freshFolder(name); });
            return shownPath(fresh.value_or(locations::environments() + '/' + name));
        },
        [this](const Outcome<QString>& outcome) {
            showIfFailed(outcome);
            if (const auto* folder = std::get_if<QString>(&outcome); folder && !m_folder->isModified())
                m_folder->setText(*folder);
            nextButton()->setEnabled(true);
        });
}

void WherePage::showPlan(const Plan& plan)
{
    const auto& bundle = choices().bundle;
    const auto& wsl = choices().wsl;
    m_browse->setHidden(m_inWsl);
    setHeading(wsl ? tr("Where in %1 should it go?").arg(wsl->distribution) : tr("Where should it go?"),
               tr("An environment is a folder with its own Python and packages, so it disturbs nothing else."));
    m_newVenv->setEnabled(plan.conda.isEmpty() && !(bundle && bundle->kind == EnvironmentKind::Conda));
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
    for (const Environment& environment : wsl ? wsl->environments : choices().check.machine.environments) {
        if (environment.mayBeChanged() && WslPath::parse(environment.path).has_value() == m_inWsl)
            m_environment->addItem(shownPath(environment.path));
    }
    // Suggested once, so that coming back keeps whatever the user chose instead.
    const auto& repair = choices().repair;
    const QString toRepair =
        repair && repair->way == Repair::Way::InPlace ? choices().environment.value_or(Environment()).path : QString();
    if (std::exchange(m_suggested, toRepair) != toRepair && !toRepair.isEmpty()) {
        m_existing->setChecked(true);
        m_environment->setCurrentText(shownPath(toRepair));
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
            if (const auto* start = std::get_if<QString>(&outcome))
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
                          if (const auto* chosen = std::get_if<QString>(&outcome)) {
                              m_folder->setText(shownPath(*chosen));
                              m_folder->setModified(true);
                          }
                      });
}

// Linux judges the folder, as the review begins.
void WherePage::acceptInWsl(const QString& path, const Order& order)
{
    const bool bare = !path.isEmpty() && !path.startsWith('/') && !path.startsWith('~') && !WslPath::parse(path);
    choices().destination = {bare ? "~/envs/" + path : path, {}, !m_existing->isChecked()};
    if (!m_existing->isChecked())
        choices().destination.kind = m_newConda->isChecked() ? EnvironmentKind::Conda : EnvironmentKind::Venv;
    choices().targetOrder = order;
    Q_EMIT go(PageId::Review);
}

void WherePage::accept()
{
    const bool existing = m_existing->isChecked();
    // Explorer's "Copy as path" adds the quotes.
    QString path = (existing ? m_environment->currentText() : m_folder->text()).trimmed();
    if (path.size() > 1 && path.startsWith('"') && path.endsWith('"'))
        path = path.mid(1, path.size() - 2);
    if (!path.isEmpty() && !path.startsWith('~') && !m_inWsl)
        path = QDir(locations::environments()).absoluteFilePath(path);
    const auto kind = m_newConda->isChecked() ? EnvironmentKind::Conda : EnvironmentKind::Venv;
    Order order = choices().order;
    order.request.python = existing ? Version() : Version(m_python->currentData().toString());

    if (m_inWsl) {
        acceptInWsl(path, order);
        return;
    }
    clearBanners();
    nextButton()->setEnabled(false);
    job()->start([=](const Task&) { return existing ? existingTarget(path) : newTarget(path, kind); },
                 [this, order](const Outcome<Target>& outcome) {
                     nextButton()->setEnabled(true);
                     showIfFailed(outcome);
                     if (const auto* target = std::get_if<Target>(&outcome))
                         takeTarget(*target, order);
                 });
}

void WherePage::takeTarget(const Target& target, Order order)
{
    Plan plan = choices().bundle.value_or(Lock()).plan;
    const bool planned = guarded([&] {
        order = orderForTarget(order, target);
        if (const auto& repair = choices().repair; !choices().bundle)
            plan = repair && target.path == m_suggested ? repair->plan : planOrder(order, choices().plannedMachine);
    });
    if (!planned)
        return;
    if (!plan.isInstallable()) {
        addBanner(new Banner(plan.findings.first()));
        return;
    }
    choices().target = target;
    choices().targetOrder = order;
    choices().plan = plan;
    Q_EMIT go(PageId::Review);
}

} // namespace gearcheck::gui
