#pragma once

#include "app/gui/Choices.h"
#include "app/gui/Job.h"
#include "app/gui/widgets/Banner.h"
#include "app/gui/widgets/Parts.h"

namespace gearcheck::gui {

// A title, a scrolling body and a row of buttons. Pages collect choices and start core's work; they do none.
class Page : public QWidget {
    Q_OBJECT
public:
    explicit Page(Choices& choices, Job::AtClose atClose = Job::AtClose::Leave);

    virtual void enter() {}
    virtual void leave() { m_job->abandon(); }
    // False while leaving would hide a change that is under way.
    virtual bool mayLeave() const { return true; }
    // The body scrolls. Otherwise Windows keeps the window from being lower than the tallest page would like.
    bool hasHeightForWidth() const override { return false; }
    void cancelWork() { m_job->cancel(); }

Q_SIGNALS:
    void go(gearcheck::gui::PageId page);
    void back();
    void settingsWanted();
    void workEnded(bool failed);

protected:
    void setHeading(const QString& title, const QString& subtitle = {});
    Banner* addBanner(Banner* banner);
    void clearBanners();
    // For core's quick, pure work in a slot, which an exception must not leave. A failure becomes a banner.
    bool guarded(const std::function<void()>& work);
    template <class Value>
    void showIfFailed(const Outcome<Value>& outcome)
    {
        if (const auto* failure = std::get_if<Failure>(&outcome))
            addBanner(new Banner(*failure));
    }
    void offerUndo(const QString& environment, const std::function<void()>& afterwards);

    Choices& choices() const { return m_choices; }
    Job* job() const { return m_job; }
    QBoxLayout* banners() const { return m_banners; }
    void setBody(QLayout* body);
    void addFooterButton(QWidget* extra);
    QPushButton* backButton() const { return m_back; }
    QPushButton* nextButton() const { return m_next; }

private:
    Choices& m_choices;
    Job* m_job;
    QLabel* m_title;
    QLabel* m_subtitle;
    QWidget* m_body;
    QBoxLayout* m_banners;
    QLayout* m_extraButtons;
    QPushButton* m_back;
    QPushButton* m_next;
};

} // namespace gearcheck::gui
