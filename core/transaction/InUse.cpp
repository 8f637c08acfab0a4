#include "core/transaction/InUse.h"

#include "core/environments/Activity.h"
#include "core/environments/EnvironmentReader.h"
#include "core/platform/Files.h"
#include "core/platform/InstallPlatform.h"
#include "core/util/Lists.h"
#include "core/util/Task.h"
#include "core/util/Text.h"

#include <QThread>

namespace gearcheck {
void requireNotHeld(const QString& environment, const QStringList& files)
{
    QStringList paths = transformed(files, [&](const QString& file) -> QString { return environment + '/' + file; });
    QList<platform::HeldFile> held;
    // A virus scanner, or one of Gearcheck's own checks, releases a file after a moment.
    for (unsigned long pause = 0; pause <= 1000 && !paths.isEmpty(); pause += 250) {
        QThread::msleep(pause);
        held = platform::heldFiles(paths);
        paths = transformed(held, &platform::HeldFile::path);
    }
    if (held.isEmpty())
        return;
    const auto described = [](const platform::HeldFile& file) -> QString {
        return file.holder.isEmpty() ? shownPath(file.path) : file.holder + ": " + shownPath(file.path);
    };
    throw Failure(Cause::EnvBusy, Text::tr("A running program is using files in %1").arg(shownPath(environment)),
                  Text::tr("Close the Python programs and notebooks that use it, then try again."),
                  transformed(held.mid(0, 20), described).join('\n'));
}

void requireNoInstallerAtWork(const Environment& environment)
{
    if (isBeingChanged(environment, runningInstallers()))
        throw Failure(Cause::EnvBusy, Text::tr("pip, uv or conda is changing %1").arg(shownPath(environment.path)),
                      Text::tr("Wait for it to finish, then try again."));
}

void requireUnused(const QString& environment, const QStringList& files)
{
    if (const auto found = readEnvironment(environment))
        requireNoInstallerAtWork(*found);
    requireNotHeld(environment, files);
}

Findings runningPythons(const Environment& environment)
{
    // Later arguments may hold passwords.
    const QStringList programs =
        transformed(pythonsRunningIn(environment), [](const platform::RunningProgram& program) {
            return program.arguments.mid(0, program.arguments.value(1) == "-m" ? 3 : 2).join(' ');
        });
    return programs.isEmpty() ? Findings()
                              : Findings{makeFinding("review-python-running", {}, {environment.path}, programs)};
}

} // namespace gearcheck
