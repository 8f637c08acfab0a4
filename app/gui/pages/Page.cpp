#include "app/gui/pages/Page.h"

#include "app/gui/dialogs/ActionDialog.h"
#include "app/gui/widgets/FlowLayout.h"
#include "core/util/Lists.h"

#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace gearcheck::gui {
namespace {

// In reading order, without the hidden ones.
QWidgetList widgetsIn(const QLayout* layout)
{
    QWidgetList found;
    for (int at = 0; layout && at < layout->count(); ++at) {
        QLayoutItem* item = layout->itemAt(at);
        if (!item->widget())
            found += widgetsIn(item->layout());
        else if (!item->widget()->isHidden())
            found += QWidgetList{item->widget()} + widgetsIn(item->widget()->layout());
    }
    return found;
}

} // namespace

Page::Page(WizardState& state, Job::AtClose atClose)
    : m_state(state), m_job(new Job(this, atClose)), m_title(label({}, "title", "title")),
      m_subtitle(label({}, "muted", "subtitle")), m_scroller(new QScrollArea), m_body(new QWidget),
      m_banners(column({})), m_extraButtons(new FlowLayout({}, 12)), m_back(button(tr("Back"), "back")),
      m_next(button(tr("Next"), "next", "primary"))
{
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setWidgetResizable(true);
    m_scroller->setWidget(m_body);
    setLayout(column(
        {column({m_title, m_subtitle}, 4), Grow{m_scroller}, row({Grow{m_extraButtons}, m_back, m_next}, 16)}, 18));
    layout()->setContentsMargins(32, 26, 32, 18);
    connect(m_back, &QPushButton::clicked, this, &Page::back);
    m_body->installEventFilter(this);
}

bool Page::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_body && (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show)) {
        markMainAction();
        orderTabStops();
    }
    return QWidget::eventFilter(watched, event);
}

// The body scrolls wherever the focus is.
void Page::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_PageDown)
        m_scroller->verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepAdd);
    else if (event->key() == Qt::Key_PageUp)
        m_scroller->verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepSub);
    else
        QWidget::keyPressEvent(event);
}

void Page::markMainAction()
{
    QWidgetList candidates =
        filtered(widgetsIn(m_body->layout()), [](const QWidget* one) { return one->property("madePrimary").toBool(); });
    candidates.insert(nextComesFirst() ? 0 : candidates.size(), m_next);
    for (QWidget* one : std::as_const(candidates)) {
        if (const char* role = one == candidates.first() ? "primary" : ""; one->property("role") != role)
            setRole(one, role);
    }
}

QWidgetList Page::tabStops() const
{
    return filtered(widgetsIn(m_body->layout()) + widgetsIn(layout()),
                    [](const QWidget* one) { return (one->focusPolicy() & Qt::TabFocus) != 0; });
}

// Qt's own order is that of creation, which puts a banner's buttons after Next.
void Page::orderTabStops()
{
    const QWidgetList stops = tabStops();
    for (qsizetype at = 1; at < stops.size(); ++at)
        setTabOrder(stops[at - 1], stops[at]);
}

// A page opens with the focus on itself, and the first Tab goes to its top.
bool Page::focusNextPrevChild(bool next)
{
    const QWidgetList stops = filtered(tabStops(), &QWidget::isEnabled);
    if (!next || window()->focusWidget() != this || stops.isEmpty())
        return QWidget::focusNextPrevChild(next);
    stops.first()->setFocus(Qt::TabFocusReason);
    return true;
}

void Page::setHeading(const QString& title, const QString& subtitle)
{
    m_title->setText(title);
    m_subtitle->setText(subtitle);
}

void Page::setBody(QLayout* body)
{
    m_body->setLayout(body);
}

void Page::addFooterButton(QWidget* extra)
{
    m_extraButtons->addWidget(extra);
}

Banner* Page::addBanner(Banner* banner)
{
    m_banners->addWidget(banner);
    return banner;
}

bool Page::guarded(const std::function<void()>& work)
{
    const Outcome<> outcome = attempt(work);
    showIfFailed(outcome);
    return outcome.value() != nullptr;
}

void Page::advanceSession(const std::function<void(SetupSession&, const Settings&, const Task&)>& step,
                          const std::function<void(const Outcome<SetupSession>&)>& done)
{
    m_job->start(
        [step, before = session(), settings = m_state.settings](const Task& task) {
            SetupSession after = before;
            step(after, settings, task);
            return after;
        },
        [this, done](const Outcome<SetupSession>& outcome) {
            if (const SetupSession* after = outcome.value())
                session() = *after;
            done(outcome);
        });
}

void Page::goToRepair(const Environment& environment, const Check& check, const QStringList& requirements)
{
    PlanRequest choices = m_state.sourceChoices();
    choices.extras = requirements;
    if (!guarded([&] { session() = SetupSession::forRepair(environment, choices, check.machine); }))
        return;
    m_state.check = check;
    m_state.projectToRead.clear();
    Q_EMIT go(PageId::What);
}

void Page::offerAction(const Action& action, const std::function<void()>& afterwards)
{
    auto* dialog = new ActionDialog(action, m_state.settings, this);
    connect(dialog, &QDialog::accepted, this, afterwards);
    dialog->open();
}

void Page::offerWayBack(Banner* banner, const Finding& finding, const std::function<void()>& afterwards)
{
    if (finding.message.id == "restore-offered")
        banner->addButton(tr("Go back to when it worked"), "restore",
                          [=, this] { offerAction({Action::Kind::Restore, finding.subject.env}, afterwards); });
}

void Page::clearBanners()
{
    clearLayout(m_banners);
}

} // namespace gearcheck::gui
