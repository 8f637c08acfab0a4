#include "app/gui/SchemeWatch.h"

#include "app/gui/Theme.h"
#include "core/platform/SessionPlatform.h"

#include <QEvent>
#include <QWidget>

namespace gearcheck::gui {

SchemeWatch::SchemeWatch(QWidget* window) : QObject(window), m_job(new Job(this, Job::AtClose::Leave))
{
    window->installEventFilter(this);
    look();
}

bool SchemeWatch::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::ThemeChange || event->type() == QEvent::WindowActivate)
        look();
    return false;
}

// Only a change counts: some desktops are dark by their palette alone, which Gearcheck has since replaced.
void SchemeWatch::look()
{
    m_job->start([](const Task&) { return platform::prefersDark(); },
                 [this](const Outcome<bool>& outcome) {
                     if (const bool* dark = outcome.value();
                         dark && std::exchange(m_dark, *dark).value_or(*dark) != *dark)
                         theme::apply(*dark);
                 });
}

} // namespace gearcheck::gui
