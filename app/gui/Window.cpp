#include "app/gui/Window.h"

namespace gearcheck::gui {

Window::Window(const Settings& settings, Description description) : m_description(std::move(description))
{
    open(settings);
}

void Window::open(const Settings& settings)
{
    const std::unique_ptr<Wizard> earlier = std::exchange(m_wizard, std::make_unique<Wizard>(settings, m_description));
    if (earlier)
        m_wizard->restoreGeometry(earlier->saveGeometry());
    connect(
        m_wizard.get(), &Wizard::languageChanged, this, [this] { open(m_wizard->choices().settings); },
        Qt::QueuedConnection);
    m_wizard->show();
}

} // namespace gearcheck::gui
