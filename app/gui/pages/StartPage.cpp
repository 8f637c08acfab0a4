#include "app/gui/pages/StartPage.h"

#include "app/gui/widgets/FlowLayout.h"
#include "core/check/Recheck.h"
#include "core/install/Bundle.h"
#include "core/settings/Language.h"
#include "core/setup/ResumeState.h"
#include "core/setup/ReviewedAction.h"
#include "core/transaction/Undo.h"

#include <QMenu>

namespace gearcheck::gui {

StartPage::StartPage(WizardState& state)
    : Page(state), m_given(state.overrides), m_recovery(new Job(this)), m_lookup(new Job(this, Job::AtClose::Leave)),
      m_changes(label({}, "muted", "changes"))
{
    setHeading(tr("Get your GPU working"), tr("Gearcheck changes nothing until you have seen what it will do."));
    const auto choice = [this](const QString& title, QLabel* text, QPushButton* action,
                               const std::function<void()>& taken) {
        connect(action, &QPushButton::clicked, this, taken);
        action->setAccessibleDescription(text->text());
        QFrame* frame = card(row({Grow{column({label(title, "figure"), text}, 6)}, action}, 24));
        frame->layout()->setContentsMargins(24, 18, 24, 18);
        return frame;
    };
    QPushButton* bundle = button(tr("Install a bundle…"), "bundle", "link");
    connect(bundle, &QPushButton::clicked, this, [this] {
        choosePath(this, tr("Choose the bundle's folder"), PathKind::Folder, {}, {},
                   [this](const QString& folder) { takeBundle(folder); });
    });
    QFrame* setUp = choice(tr("Set up a framework"),
                           label(tr("Find the PyTorch, JAX, TensorFlow, CuPy or ONNX Runtime that fits your GPU, "
                                    "install it, and prove that it works. You need no Python, conda or CUDA toolkit."),
                                 "muted"),
                           button(tr("Set up"), "setUp", "primary"), [this] { begin(m_given, false); });
    QFrame* check = choice(
        tr("Check what is here"),
        label(tr("See your GPU, driver and Python environments, learn what does not fit, and test them."), "muted"),
        button(tr("Check"), "check"), [this] { begin(m_given, true); });
    QFrame* explain =
        choice(tr("Explain an error"), label(tr("Paste the wall of text, and get its cause and the fix."), "muted"),
               button(tr("Explain"), "explain"), [this] { Q_EMIT go(PageId::Explain); });
    m_recheck = choice(tr("Check again after an update"), m_changes, button(tr("Re-check"), "recheck", "primary"),
                       [this] { Q_EMIT go(PageId::Recheck); });
    m_recheck->hide();
    m_unfinished = choice(tr("Go on with Linux inside Windows"), label(tr("Gearcheck has kept your choices."), "muted"),
                          button(tr("Go on"), "resume", "primary"), [this] { resume(); });
    m_choices = column({setUp, projectChoice(), check, explain, m_recheck}, 16);
    setBody(column({banners(), m_unfinished, m_choices, new FlowLayout({otherMachines(), bundle}, 24), Stretch()}, 16));
    addFooterButton(languages());
    backButton()->hide();
    nextButton()->hide();
}

QFrame* StartPage::projectChoice()
{
    QLineEdit* address = lineEdit("projectAddress", tr("The project's git URL, folder or zip"));
    address->setPlaceholderText(tr("Paste its git URL, or drop its folder or zip here"));
    address->setAcceptDrops(false); // the window takes the drop
    QPushButton* browse = button(tr("Choose a folder…"), "browseProject", "link");
    QPushButton* setUp = button(tr("Read it"), "setUpProject");
    setUp->setAccessibleName(tr("Set up a project"));
    const auto take = [this](const QString& project) {
        state().projectToRead = project;
        begin(m_given, false);
    };
    connect(browse, &QPushButton::clicked, this,
            [=, this] { choosePath(this, tr("Choose the project's folder"), PathKind::Folder, {}, {}, take); });
    connect(setUp, &QPushButton::clicked, this, [=] {
        // Explorer's "Copy as path" adds quotes.
        if (const QString typed = address->text().remove('"').trimmed(); typed.isEmpty())
            browse->click();
        else
            take(typed);
    });
    connect(address, &QLineEdit::returnPressed, setUp, &QPushButton::click);
    QFrame* frame = card(column({label(tr("Set up a project"), "figure"), row({Grow{address}, browse, setUp}, 16)}, 8));
    frame->layout()->setContentsMargins(24, 18, 24, 18);
    return frame;
}

void StartPage::enter()
{
    state().projectToRead.clear();
    clearBanners();
    for (const Finding& finding : state().settings.findings())
        addBanner(new Banner(finding));
    m_unfinished->setVisible(ResumeState::exists());
    lookForChanges();
    if (m_recovery->isRunning())
        return;
    m_recovery->start([](const Task&) { return recoverEnvironments(); },
                      [this](const Outcome<Findings>& outcome) {
                          showIfFailed(outcome);
                          const auto* findings = outcome.value();
                          for (const Finding& finding : findings ? *findings : Findings()) {
                              Banner* banner = addBanner(new Banner(finding));
                              if (finding.severity == Severity::Error)
                                  banner->addButton(tr("Undo…"), "undo", [this, path = finding.subject.env] {
                                      offerAction({Action::Kind::Undo, path}, [this] { enter(); });
                                  });
                          }
                      });
}

void StartPage::leave()
{
    Page::leave();
    m_lookup->abandon();
}

void StartPage::lookForChanges()
{
    m_lookup->start(
        [settings = state().settings](const Task& task) { return gearcheck::lookForChanges(settings, task); },
        [this](const Outcome<Comparison>& outcome) {
            showIfFailed(outcome);
            const auto* comparison = outcome.value();
            if (!comparison || comparison->since.isEmpty())
                return;
            m_changes->setText(comparison->whatChanged() + ' ' + comparison->sinceText());
            setRole(m_recheck, comparison->hardwareChanged() ? "warning" : "card");
            // After a driver update it is what the user came for; otherwise it is the last choice.
            m_choices->removeWidget(m_recheck);
            m_choices->insertWidget(comparison->hardwareChanged() ? 0 : -1, m_recheck);
            m_recheck->show();
        });
}

void StartPage::takeBundle(const QString& folder)
{
    clearBanners();
    job()->start(
        [folder, overrides = m_given, settings = state().settings](const Task& task) {
            const Lockfile lock = openBundle(folder);
            return SetupSession::forLock(lock, observeHardware(overrides, settings, task));
        },
        [this](const Outcome<SetupSession>& outcome) {
            if (const auto* locked = outcome.value()) {
                state() = {.settings = state().settings, .overrides = m_given, .session = *locked};
                Q_EMIT go(PageId::Where);
            } else if (const auto* failure = outcome.failure()) {
                addBanner(new Banner(*failure));
            }
        });
}

void StartPage::resume()
{
    job()->start(
        [settings = state().settings](const Task& task) {
            const ResumeState kept = ResumeState::load(settings, task);
            return std::pair(SetupSession(kept.request, kept.planned), kept.distribution);
        },
        [this](const Outcome<std::pair<SetupSession, QString>>& outcome) {
            if (const auto* loaded = outcome.value()) {
                state() = {.settings = state().settings,
                           .overrides = m_given,
                           .session = loaded->first,
                           .distribution = loaded->second};
                session().agreeTo({.ofTrustedProject = true});
                if (session().needsWsl())
                    Q_EMIT go(PageId::Wsl);
                else // the GPU or its driver has changed
                    begin(m_given, false);
            } else if (const auto* failure = outcome.failure()) {
                addBanner(new Banner(*failure))->addButton(tr("Start afresh"), "afresh", [this] {
                    ResumeState::forget();
                    enter();
                });
            }
        });
}

void StartPage::begin(const MachineOverride& overrides, bool onlyChecking)
{
    state().overrides = overrides;
    state().onlyChecking = onlyChecking;
    Q_EMIT go(PageId::Computer);
}

QComboBox* StartPage::languages()
{
    QComboBox* box = comboBox("language", tr("Language"));
    for (const QString& code : language::available())
        box->addItem(language::nativeName(code), code);
    box->setCurrentIndex(box->findData(language::current()));
    connect(box, &QComboBox::activated, this, [this, box] {
        if (guarded([box] { Settings::chooseLanguage(box->currentData().toString()); }))
            Q_EMIT languageChanged();
    });
    return box;
}

QPushButton* StartPage::otherMachines()
{
    QPushButton* link = button(tr("Look at someone else's computer, or a sample…"), "otherMachines", "link");
    auto* menu = new QMenu(link);
    connect(menu->addAction(tr("Open a snapshot…")), &QAction::triggered, this, [this] {
        choosePath(this, tr("Open a snapshot"), PathKind::File, {}, tr("Snapshots (*.json);;All files (*)"),
                   [this](const QString& path) { begin({path}, true); });
    });
    menu->addSeparator();
    for (const QString& name : sampleNames())
        connect(menu->addAction(tr("Sample: %1").arg(name)), &QAction::triggered, this,
                [this, name] { begin({"sample:" + name}, true); });
    connect(link, &QPushButton::clicked, menu, [=] { menu->popup(link->mapToGlobal(link->rect().bottomLeft())); });
    return link;
}

} // namespace gearcheck::gui
