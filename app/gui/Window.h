#pragma once

#include "app/gui/Wizard.h"

namespace gearcheck::gui {

// Holds the wizard, and makes a new one in its place when the language changes.
class Window : public QObject {
    Q_OBJECT
public:
    Window(const Settings& settings, MachineOverride overrides);

    Wizard& wizard() const { return *m_wizard; }

private:
    void open(const Settings& settings);

    MachineOverride m_overrides;
    std::unique_ptr<Wizard> m_wizard;
};

} // namespace gearcheck::gui
