#include "core/setup/EnvironmentActions.h"

#include "core/advice/ShellLines.h"
#include "core/compile/Toolchain.h"
#include "core/environments/EnvironmentReader.h"
#include "core/install/Removal.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/WslPlatform.h"
#include "core/restore/RestorePoint.h"
#include "core/setup/JupyterKernel.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"
#include "core/wsl/Probe.h"

namespace gearcheck {

Shell usualShellOf(const Environment& environment)
{
    return platform::hostOs() == Os::Windows && !environment.location().inWsl() ? Shell::Cmd : Shell::Sh;
}

QString activationCommand(const Environment& environment, Shell shell)
{
    const Location place = environment.location();
    const QString folder = place.inWsl() ? place.path : shownPath(environment.path);
    if (environment.isConda())
        return "conda activate " + quotedFor(shell, folder);
    if (environment.isEmbedded()) // it has no activation script
        return shellLines::puttingFirst(shell, "PATH", shell == Shell::Sh ? QString(folder + "/bin") : folder);
    // PowerShell blocks scripts by default. This allows them for that window alone.
    if (shell == Shell::PowerShell)
        return "Set-ExecutionPolicy -Scope Process RemoteSigned -Force; & " +
               quotedFor(shell, folder + R"(\Scripts\activate.ps1)");
    return shell == Shell::Cmd ? quotedFor(shell, folder + R"(\Scripts\activate.bat)")
                               : ". " + quotedFor(shell, folder + "/bin/activate");
}

QString startCommand(const ImportProof& project, Shell shell)
{
    return transformed(project.start, [&](const QString& word) { return quotedFor(shell, word); }).join(' ');
}

void openTerminalIn(const Environment& environment, const QString& folder)
{
    if (const Location place = environment.location(); place.inWsl())
        wsl::Client::to(place.distribution).openTerminal(place.path, environment.isConda(), folder);
    else if (!platform::openTerminal(environment.path, environment.isConda(), activatedVariables(environment),
                                     folder.isEmpty() ? environment.path : folder))
        throw Failure(
            Cause::Unknown, Text::tr("Gearcheck found no terminal program to open."),
            Text::tr("Open one yourself, and start Python there as %1").arg(shownPath(environment.interpreter)));
}

// A workspace file of Gearcheck's own carries the choice, so the project's .vscode stays the user's.
void openInVsCode(const Environment& environment, const QString& folder)
{
    if (const Location place = environment.location(); place.inWsl()) {
        wsl::Client::to(place.distribution).openVsCode();
        return;
    }
    const QString file = locations::state() + "/workspaces/" + fileNameFor(environment.path + folder) + '/' +
                         environment.name + ".code-workspace";
    if (!QFileInfo::exists(file))
        writeFile(file,
                  dumpJson({{"folders", Json::array({{{"path", shownPath(folder)}}})},
                            {"settings", {{"python.defaultInterpreterPath", shownPath(environment.interpreter)}}}},
                           2));
    if (!platform::openInOwnWindow(platform::vsCode(), {shownPath(file)}))
        throw Failure(Cause::Unknown, Text::tr("VS Code did not start."),
                      Text::tr("Start it yourself, and open %1").arg(shownPath(file)));
}

bool unpin(const QString& environment, const Settings& settings, const Task& task)
{
    const Location place = Location::parse(environment);
    if (!place.inWsl())
        return unpinPip(requireEnvironment(environment));
    return wsl::Client::to(place.distribution).ask("unpin", {{"folder", place.path}}, settings, task).get<bool>();
}

QList<Environment> madeOnAnyHost(const Settings& settings, const Task& task)
{
    const QList<Environment> inWsl = wsl::knownEnvironments(true, settings, task);
    QStringList made;
    for (const wsl::CachedDistribution& distribution : wsl::CachedDistribution::all())
        made += distribution.made;
    return madeEnvironments() + filtered(inWsl, [&](const Environment& one) { return made.contains(one.path); });
}

qint64 clearCache()
{
    attempt(RestorePoints::sweep);
    return toolchain::clearCacheAndUnused();
}

} // namespace gearcheck
