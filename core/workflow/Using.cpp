#include "core/workflow/Using.h"

#include "core/base/JsonIo.h"
#include "core/machine/Environments.h"
#include "core/system/Files.h"
#include "core/system/Locations.h"
#include "core/system/WslPlatform.h"
#include "core/workflow/Handoff.h"

#include <QCoreApplication>
#include <QUuid>

namespace gearcheck {
namespace {

struct UsingText {
    Q_DECLARE_TR_FUNCTIONS(UsingText)
};

// Jupyter allows only ASCII in the name of a kernel's folder.
QString keyOf(const QString& path)
{
    return "gearcheck-" + QUuid::createUuidV5({}, path).toString(QUuid::Id128).left(10);
}

QString kernelFolderOf(const Environment& environment)
{
    return qEnvironmentVariable("JUPYTER_DATA_DIR", platform::jupyterFolder()) + "/kernels/" + keyOf(environment.path);
}

} // namespace

Shell usualShellOf(const Environment& environment)
{
    return platform::hostOs() == Os::Windows && !WslPath::parse(environment.path) ? Shell::Cmd : Shell::Sh;
}

QString activationCommand(const Environment& environment, Shell shell)
{
    const auto inWsl = WslPath::parse(environment.path);
    const QString folder = inWsl ? inWsl->path : shownPath(environment.path);
    if (environment.isConda())
        return "conda activate " + quotedFor(shell, folder);
    // Windows lets PowerShell run no script unless told to. This tells it for that window alone.
    if (shell == Shell::PowerShell)
        return "Set-ExecutionPolicy -Scope Process RemoteSigned -Force; & " +
               quotedFor(shell, folder + R"(\Scripts\activate.ps1)");
    return shell == Shell::Cmd ? quotedFor(shell, folder + R"(\Scripts\activate.bat)")
                               : ". " + quotedFor(shell, folder + "/bin/activate");
}

void openTerminalIn(const Environment& environment)
{
    if (const auto inWsl = WslPath::parse(environment.path))
        Handoff::to(inWsl->distribution, {}).openTerminal(environment);
    else if (!platform::openTerminal(environment.path, environment.isConda(), activatedVariables(environment)))
        throw Failure(
            Cause::Unknown, UsingText::tr("Gearcheck found no terminal program to open."),
            UsingText::tr("Open one yourself, and start Python there as %1").arg(shownPath(environment.interpreter)));
}

// A workspace file of Gearcheck's own carries the choice, so the project's .vscode stays the user's.
void openInVsCode(const Environment& environment, const QString& folder)
{
    if (const auto inWsl = WslPath::parse(environment.path)) {
        Handoff::to(inWsl->distribution, {}).openVsCode();
        return;
    }
    const QString file = locations::state() + "/workspaces/" + keyOf(environment.path + folder) + '/' +
                         environment.name + ".code-workspace";
    if (!QFileInfo::exists(file))
        writeFile(file,
                  dumpJson({{"folders", Json::array({{{"path", shownPath(folder)}}})},
                            {"settings", {{"python.defaultInterpreterPath", shownPath(environment.interpreter)}}}},
                           2));
    if (!platform::openInOwnWindow(platform::vsCode(), {shownPath(file)}))
        throw Failure(Cause::Unknown, UsingText::tr("VS Code did not start."),
                      UsingText::tr("Start it yourself, and open %1").arg(shownPath(file)));
}

QString registerJupyterKernel(const Environment& environment)
{
    if (!environment.importable(kernelPackage))
        throw Failure::badInput(
            UsingText::tr("Jupyter needs the package %1 in “%2”.").arg(kernelPackage, environment.name),
            UsingText::tr("Add it with: gearcheck-cli install --with %1 --env \"%2\"")
                .arg(kernelPackage, shownPath(environment.path)));
    const QString name = QString("Python (%1)").arg(environment.name);
    const QStringList command{shownPath(environment.interpreter), "-m", "ipykernel_launcher", "-f",
                              "{connection_file}"};
    writeFile(kernelFolderOf(environment) + "/kernel.json",
              dumpJson({{"argv", command}, {"display_name", name}, {"language", "python"}}, 2));
    return name;
}

void forgetJupyterKernel(const Environment& environment)
{
    removeTree(kernelFolderOf(environment));
}

} // namespace gearcheck
