#include "app/gui/Wizard.h"

#include "app/gui/DriverWatch.h"
#include "app/gui/SchemeWatch.h"
#include "app/gui/dialogs/EnvironmentsDialog.h"
#include "app/gui/dialogs/HistoryDialog.h"
#include "app/gui/dialogs/SettingsDialog.h"
#include "app/gui/pages/ComputerPage.h"
#include "app/gui/pages/ExplainPage.h"
#include "app/gui/pages/InstallPage.h"
#include "app/gui/pages/RecheckPage.h"
#include "app/gui/pages/ReviewPage.h"
#include "app/gui/pages/StartPage.h"
#include "app/gui/pages/TestPage.h"
#include "app/gui/pages/WhatPage.h"
#include "app/gui/pages/WherePage.h"
#include "app/gui/pages/WslPage.h"
#include "app/gui/widgets/StatusIcon.h"
#include "app/gui/widgets/StepRail.h"
#include "core/setup/OpenProject.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>

namespace gearcheck::gui {
namespace {

// A dropped file or folder, or a link from a browser.
QString addressIn(const QMimeData& data)
{
    const QUrl url = data.urls().value(0);
    if (url.isLocalFile())
        return url.toLocalFile();
    const QString text = url.isEmpty() ? data.text().trimmed() : url.toString();
    return isGitUrl(text) ? text : QString();
}

} // namespace

Wizard::Wizard(const Settings& settings, const MachineOverride& overrides)
    : m_state{settings, overrides}, m_settings(button(tr("Settings"), "settings", "link")),
      m_history(button(tr("History"), "history", "link")), m_made(button(tr("Environments"), "made", "link")),
      m_driverChanged(button(tr("The driver has changed.\nCheck again"), "driverChanged", "link")),
      m_rail(new StepRail(column({m_driverChanged, m_made, m_history, m_settings}, 6))), m_pages(new QStackedWidget)
{
    setWindowTitle("Gearcheck");
    setWindowIcon(QIcon(":/icons/gearcheck.png"));
    setLayout(row({m_rail, Grow{m_pages}}, 0));
    setAcceptDrops(true);
    setMinimumSize(900, 460);
    resize(QSize(1040, 680).boundedTo(screen()->availableSize() - QSize(0, 40))); // leaves room for a title bar

    // In the order of PageId.
    const std::initializer_list<Page*> pages{
        new StartPage(m_state), new ExplainPage(m_state), new ComputerPage(m_state), new WhatPage(m_state),
        new WslPage(m_state),   new WherePage(m_state),   new ReviewPage(m_state),   new InstallPage(m_state),
        new TestPage(m_state),  new RecheckPage(m_state)};
    for (Page* page : pages) {
        m_pages->addWidget(page);
        connect(page, &Page::go, this, &Wizard::showPage);
        connect(page, &Page::workEnded, this, [this] { enableSecondaryButtons(true); });
        connect(page, &Page::back, this, &Wizard::goBack);
        connect(page, &Page::settingsWanted, this, &Wizard::openSettings);
    }
    connect(m_settings, &QPushButton::clicked, this, &Wizard::openSettings);
    connect(m_history, &QPushButton::clicked, this, [this] { (new HistoryDialog(this))->open(); });
    connect(m_made, &QPushButton::clicked, this, [this] { (new EnvironmentsDialog(m_state.settings, this))->open(); });
    connect(m_pages->findChild<StartPage*>(), &StartPage::languageChanged, this, &Wizard::languageChanged);
    m_driverChanged->setIcon(statusIcon(Status::Warning));
    m_driverChanged->hide();
    connect(m_driverChanged, &QPushButton::clicked, this, [this] { showPage(PageId::Recheck); });
    connect(new DriverWatch(this), &DriverWatch::changed, this, [this] {
        m_driverChanged->show();
        if (currentId() == PageId::Start)
            showPage(PageId::Start);
    });
    new SchemeWatch(this);
    showPage(PageId::Start);
}

Wizard::~Wizard()
{
    delete m_pages; // the pages refer to m_state, so they go first
}

Page* Wizard::currentPage() const
{
    return qobject_cast<Page*>(m_pages->currentWidget());
}

void Wizard::showPage(PageId id)
{
    currentPage()->leave();
    m_path.removeIf([id](PageId earlier) { return earlier >= id; });
    if (id == PageId::Recheck) {
        m_path = {PageId::Start};
        m_driverChanged->hide();
    }
    m_path << id;
    if (id == PageId::Start)
        m_state.application.reset();
    if (id < PageId::What)
        m_state.session = {};
    else if (id == PageId::What)
        m_state.session.startOver();
    if (id < PageId::Review)
        m_state.addsKernel = false;
    m_rail->showPath(m_path);
    m_pages->setCurrentIndex(static_cast<int>(id));
    currentPage()->setFocus();
    currentPage()->enter();
    enableSecondaryButtons(id != PageId::Install);
}

void Wizard::showComparison(const Comparison& comparison)
{
    m_state.comparison = comparison;
    showPage(PageId::Recheck);
}

void Wizard::resume()
{
    m_pages->findChild<StartPage*>()->resume();
}

void Wizard::enableSecondaryButtons(bool allowed)
{
    m_settings->setEnabled(allowed);
    m_made->setEnabled(allowed);
    m_driverChanged->setEnabled(allowed);
}

void Wizard::goBack()
{
    // Going back from the test must not install again.
    showPage(currentId() == PageId::Test || m_state.addsKernel ? PageId::Computer : m_path.at(m_path.size() - 2));
}

void Wizard::openSettings()
{
    auto* dialog = new SettingsDialog(m_state.settings, this);
    connect(dialog, &QDialog::accepted, this, [this, index = m_state.settings.sources.frameworkIndex] {
        if (currentId() < PageId::What || currentId() > PageId::Install || !m_path.contains(PageId::What))
            return;
        // The plan names its index, so another one needs a new plan.
        const bool planHolds = currentId() >= PageId::Review && index == m_state.settings.sources.frameworkIndex;
        showPage(planHolds ? PageId::Review : PageId::What);
    });
    dialog->open();
}

void Wizard::dragEnterEvent(QDragEnterEvent* event)
{
    const QString dropped = addressIn(*event->mimeData());
    if (currentId() <= PageId::What && !dropped.isEmpty() && (currentId() != PageId::Explain || !isGitUrl(dropped)))
        event->acceptProposedAction();
}

void Wizard::dropEvent(QDropEvent* event)
{
    const QString path = addressIn(*event->mimeData());
    // The drag source must not treat the drop as a move.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (auto* page = qobject_cast<ExplainPage*>(currentPage())) {
        page->takeFile(path);
        return;
    }
    m_state.projectToRead = path;
    m_state.onlyChecking = false;
    showPage(currentId() == PageId::What ? PageId::What : PageId::Computer);
}

void Wizard::closeEvent(QCloseEvent* event)
{
    if (currentPage()->mayLeave())
        return;
    event->ignore();
    // A failure stays on screen, since it may say that the rollback was not complete.
    connect(
        currentPage(), &Page::workEnded, this,
        [this](bool failed) {
            if (!failed)
                close();
        },
        Qt::SingleShotConnection);
    currentPage()->cancelWork();
}

} // namespace gearcheck::gui
