#include "app/gui/widgets/NextSteps.h"

#include "app/gui/widgets/Banner.h"
#include "app/gui/widgets/Flow.h"
#include "app/gui/widgets/Parts.h"
#include "core/base/WslPath.h"
#include "core/system/WslPlatform.h"
#include "core/workflow/Using.h"
#include "core/wsl/Sighting.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gearcheck::gui {

NextSteps::NextSteps(Environment environment, const QString& projectFolder)
    : m_environment(std::move(environment)), m_job(new Job(this, Job::AtClose::Leave)), m_outcome(column({}))
{
    const auto inWsl = WslPath::parse(m_environment.path);
    QPushButton* jupyter = button(tr("Add to Jupyter"), "jupyter", "link");
    QPushButton* editor = button(tr("Open in VS Code"), "vsCode", "link");
    const Shell shell = usualShellOf(m_environment);
    const bool twoShells = shell == Shell::Cmd;
    QPushButton* copy =
        button(twoShells ? tr("Copy the activation for the Command Prompt") : tr("Copy the activation command"),
               "copyActivation", "link");
    QPushButton* copyOther = button(tr("Copy the activation for PowerShell"), "copyForPowerShell", "link");
    setLayout(column({new Flow({jupyter, editor, copyOther, copy}, 24), m_outcome}, 8));
    copyOther->setHidden(!twoShells);
    jupyter->setHidden(inWsl.has_value());
    editor->hide();
    (new Job(this, Job::AtClose::Leave))
        ->start([](const Task&) { return platform::vsCode(); }, // searches PATH
                [this, editor](const Outcome<QString>& outcome) {
                    if (const auto* program = std::get_if<QString>(&outcome))
                        editor->setHidden(program->isEmpty());
                    else if (const auto* failure = std::get_if<Failure>(&outcome))
                        m_outcome->addWidget(new Banner(*failure));
                });
    if (inWsl)
        layout()->addWidget(label(wsl::Sighting::of(inWsl->distribution).whereFilesAre(), "muted", "whereFilesAre"));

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
        if (inWsl || !projectFolder.isEmpty())
            open(projectFolder);
        else
            choosePath(this, tr("Choose the project's folder"), PathKind::Folder, platform::homeFolder(), {}, open);
    });
}

void NextSteps::addToJupyter()
{
    if (m_environment.importable(kernelPackage)) {
        run([chosen = m_environment] {
            return tr("Jupyter now lists the kernel “%1”.").arg(registerJupyterKernel(chosen));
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
                     if (const auto* failure = std::get_if<Failure>(&outcome))
                         m_outcome->addWidget(new Banner(*failure));
                     else if (const auto* text = std::get_if<QString>(&outcome); text && !text->isEmpty())
                         say(*text);
                 });
}

void NextSteps::say(const QString& text)
{
    clearLayout(m_outcome);
    m_outcome->addWidget(label(text, "muted", "nextStep"));
}

} // namespace gearcheck::gui
