#include "app/gui/Window.h"

namespace gearcheck::gui {

Window::Window(const Settings& settings, MachineOverride overrides) : m_overrides(std::move(overrides))
{
    open(settings);
}

void Window::open(const Settings& settings)
{
    const std::unique_ptr<Wizard> earlier = std::exchange(m_wizard, std::make_unique<Wizard>(settings, m_overrides));
    if (earlier)
        m_wizard->restoreGeometry(earlier->saveGeometry());
    connect(
        m_wizard.get(), &Wizard::languageChanged, this, [this] { open(m_wizard->state().settings); },
        Qt::QueuedConnection);
    m_wizard->show();
}

} // namespace gearcheck::gui
