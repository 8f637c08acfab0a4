#pragma once

#include "app/gui/Job.h"
#include "core/machine/Environment.h"
#include "core/settings/Settings.h"

#include <QWidget>

class QBoxLayout;

namespace gearcheck::gui {

// Ways to start using a tested environment: Jupyter, VS Code and the activation command.
class NextSteps : public QWidget {
    Q_OBJECT
public:
    // Without a project's folder, the user is asked which one VS Code opens.
    NextSteps(Environment environment, const QString& projectFolder, Settings settings);

    void addToJupyter();

Q_SIGNALS:
    void wantsKernelPackage();

private:
    void run(const std::function<QString()>& work); // what it returns is shown
    void say(const QString& text);

    Environment m_environment;
    Settings m_settings;
    Job* m_job;
    QBoxLayout* m_outcome;
};

} // namespace gearcheck::gui
