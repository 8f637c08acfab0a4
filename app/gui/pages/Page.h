#pragma once

#include "app/gui/Job.h"
#include "app/gui/WizardState.h"
#include "app/gui/widgets/Banner.h"
#include "app/gui/widgets/WidgetFactory.h"

class QScrollArea;

namespace gearcheck {
struct Action;
}

namespace gearcheck::gui {

// Base of the wizard's pages: title, scrolling body and buttons. Pages collect choices and leave the work to core.
class Page : public QWidget {
    Q_OBJECT
public:
    explicit Page(WizardState& state, Job::AtClose atClose = Job::AtClose::Leave);

    virtual void enter() {}
    virtual void leave() { m_job->abandon(); }
    // False while leaving would hide a change that is under way.
    virtual bool mayLeave() const { return true; }
    // False because the body scrolls. Otherwise Windows keeps the window as tall as the tallest page prefers.
    bool hasHeightForWidth() const override { return false; }
    void cancelWork() { m_job->cancel(); }

Q_SIGNALS:
    void go(gearcheck::gui::PageId page);
    void back();
    void settingsWanted();
    void workEnded(bool failed);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    // A page has one main action: the first in its body, or else Next. True puts Next before them.
    virtual bool nextComesFirst() const { return false; }
    void setHeading(const QString& title, const QString& subtitle = {});
    Banner* addBanner(Banner* banner);
    void clearBanners();
    // Runs quick, pure core code in a slot, which no exception may escape. A failure becomes a banner.
    bool guarded(const std::function<void()>& work);
    template <class Value>
    void showIfFailed(const Outcome<Value>& outcome)
    {
        if (const auto* failure = outcome.failure())
            addBanner(new Banner(*failure));
    }
    // Runs a step on a copy of the session, on a worker thread. If it succeeds the copy becomes the session.
    void advanceSession(const std::function<void(SetupSession&, const Settings&, const Task&)>& step,
                        const std::function<void(const Outcome<SetupSession>&)>& done);
    void goToRepair(const Environment& environment, const Check& check, const QStringList& requirements = {});
    void offerAction(const Action& action, const std::function<void()>& afterwards);
    void offerWayBack(Banner* banner, const Finding& finding, const std::function<void()>& afterwards);

    WizardState& state() const { return m_state; }
    SetupSession& session() const { return m_state.session; }
    Job* job() const { return m_job; }
    QBoxLayout* banners() const { return m_banners; }
    void setBody(QLayout* body);
    void addFooterButton(QWidget* extra);
    QPushButton* backButton() const { return m_back; }
    QPushButton* nextButton() const { return m_next; }

private:
    void markMainAction();
    QWidgetList tabStops() const;
    void orderTabStops();

    WizardState& m_state;
    Job* m_job;
    QLabel* m_title;
    QLabel* m_subtitle;
    QScrollArea* m_scroller;
    QWidget* m_body;
    QBoxLayout* m_banners;
    QLayout* m_extraButtons;
    QPushButton* m_back;
    QPushButton* m_next;
};

} // namespace gearcheck::gui
