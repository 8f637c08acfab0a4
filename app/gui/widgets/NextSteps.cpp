#include "app/gui/widgets/NextSteps.h"

#include "app/gui/widgets/Banner.h"
#include "app/gui/widgets/FlowLayout.h"
#include "app/gui/widgets/WidgetFactory.h"
#include "core/platform/WslPlatform.h"
#include "core/setup/EnvironmentActions.h"
#include "core/setup/JupyterKernel.h"
#include "core/wsl/CachedDistribution.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gearcheck::gui {

NextSteps::NextSteps(Environment environment, const QString& projectFolder, Settings settings)
    : m_environment(std::move(environment)), m_settings(std::move(settings)), m_job(new Job(this, Job::AtClose::Leave)),
      m_outcome(column({}))
{
    const Location place = m_environment.location();
    QPushButton* jupyter = button(tr("Add to Jupyter"), "jupyter", "link");
    QPushButton* editor = button(tr("Open in VS Code"), "vsCode", "link");
    const Shell shell = usualShellOf(m_environment);
    const bool twoShells = shell == Shell::Cmd;
    QPushButton* copy =
        button(twoShells ? tr("Copy the activation for the Command Prompt") : tr("Copy the activation command"),
               "copyActivation", "link");
    QPushButton* copyOther = button(tr("Copy the activation for PowerShell"), "copyForPowerShell", "link");
    setLayout(column({new FlowLayout({jupyter, editor, copyOther, copy}, 24), m_outcome}, 8));
    copyOther->setHidden(!twoShells);
    editor->hide();
    (new Job(this, Job::AtClose::Leave))
        ->start([](const Task&) { return platform::vsCode(); }, // searches PATH
                [this, editor](const Outcome<QString>& outcome) {
                    if (const auto* program = outcome.value())
                        editor->setHidden(program->isEmpty());
                    else if (const auto* failure = outcome.failure())
                        m_outcome->addWidget(new Banner(*failure));
                });
    if (place.inWsl())
        layout()->addWidget(
            label(wsl::CachedDistribution::of(place.distribution).whereFilesAre(), "muted", "whereFilesAre"));

    connect(jupyter, &QPushButton::clicked, this, &NextSteps::addToJupyter);
    const auto copyOnClick = [this](QPushButton* link, const QString& command) {
        connect(link, &QPushButton::clicked, this, [this, command] {
            QGuiApplication::clipboard()->setText(command);
            say(tr("Copied: %1").arg(command));
        });
    };
    copyOnClick(copy, activationCommand(m_environment, shell));
    copyOnClick(copyOther, activationCommand(m_environment, Shell::PowerShell));
    const auto open = [this](const QString& folder) {
        run([folder, chosen = m_environment] {
            openInVsCode(chosen, folder);
            return QString();
        });
    };
    connect(editor, &QPushButton::clicked, this, [=, this] {
        if (place.inWsl() || !projectFolder.isEmpty())
            open(projectFolder);
        else
            choosePath(this, tr("Choose the project's folder"), PathKind::Folder, platform::homeFolder(), {}, open);
    });
}

void NextSteps::addToJupyter()
{
    if (m_environment.importable(kernelPackage)) {
        run([chosen = m_environment, settings = m_settings] {
            return tr("Jupyter now lists the kernel “%1”.").arg(registerJupyterKernel(chosen, settings, {}));
        });
        return;
    }
    clearLayout(m_outcome);
    QPushButton* add = button(tr("Add it…"), "addKernel", "primary");
    connect(add, &QPushButton::clicked, this, &NextSteps::wantsKernelPackage);
    m_outcome->addWidget(card(
        row({Grow{label(tr("Jupyter needs the package %1 in “%2”.").arg(kernelPackage, m_environment.name))}, add}),
        "note"));
}

void NextSteps::run(const std::function<QString()>& work)
{
    m_job->start([work](const Task&) { return work(); },
                 [this](const Outcome<QString>& outcome) {
                     clearLayout(m_outcome);
                     if (const auto* failure = outcome.failure())
                         m_outcome->addWidget(new Banner(*failure));
                     else if (const auto* text = outcome.value(); text && !text->isEmpty())
                         say(*text);
                 });
}

void NextSteps::say(const QString& text)
{
    clearLayout(m_outcome);
    m_outcome->addWidget(label(text, "muted", "nextStep"));
}

} // namespace gearcheck::gui
