#include "core/install/Target.h"

#include "core/base/Task.h"
#include "core/base/WslPath.h"
#include "core/machine/Environments.h"
#include "core/system/Files.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryFile>

namespace gearcheck {
namespace {

struct TargetText {
    Q_DECLARE_TR_FUNCTIONS(TargetText)
};

void checkExisting(const Target& target, std::optional<EnvironmentKind> kind)
{
    const QString shown = shownPath(target.path);
    const QString chooseNew = TargetText::tr("Choose a new folder, and Gearcheck makes an environment there.");
    if (!target.existing)
        throw Failure::badInput(
            TargetText::tr("%1 is not a Python environment, and it is not an empty folder.").arg(shown), chooseNew);
    if (!target.existing->mayBeChanged())
        throw Failure::badInput(
            TargetText::tr("%1 is a Python's own folder or conda's base environment, which Gearcheck never changes.")
                .arg(shown),
            chooseNew);
    if (target.existing->interpreter.isEmpty() || !target.existing->python.isValid())
        throw Failure::badInput(TargetText::tr("The environment %1 has no working Python.").arg(shown), chooseNew);
    if (kind && *kind != target.existing->kind)
        throw Failure::badInput(TargetText::tr("%1 is already an environment of the other kind.").arg(shown),
                                chooseNew);
}

void checkPathFits(const QString& path)
{
    // PyTorch's deepest file needs the rest of Windows' 259 characters.
    constexpr qsizetype longestWithoutLongPaths = 110;
    if (path.contains(QDir::listSeparator())) {
        throw Failure::badInput(
            TargetText::tr("An environment cannot be activated if its path holds “%1”.").arg(QDir::listSeparator()),
            TargetText::tr("Choose a folder without that character."));
    }
    if (path.size() > longestWithoutLongPaths && !platform::longPathsEnabled()) {
        throw Failure(
            Cause::LongPaths,
            TargetText::tr("The path %1 is too long for the files that go into it.").arg(shownPath(path)),
            TargetText::tr("Choose a folder whose path has at most %1 characters, or turn on long paths in Windows.")
                .arg(longestWithoutLongPaths));
    }
}

// Permission bits do not tell about network shares, read-only mounts or Windows' access lists. Trying does.
void checkWritable(const QString& folder)
{
    // Where it can, Qt gives the file no name, so that not even a kill leaves it behind.
    if (QTemporaryFile trial(nearestExistingFolder(folder) + "/.gc-XXXXXX"); !trial.open())
        throw writeFailure(nearestExistingFolder(folder), trial.errorString());
}

} // namespace

Target chooseTarget(const QString& path, std::optional<EnvironmentKind> kind)
{
    if (path.trimmed().isEmpty())
        throw Failure::badInput(TargetText::tr("No folder was named for the environment."),
                                TargetText::tr("Name a new folder or an existing environment."));
    if (WslPath::parse(path))
        throw Failure::badInput(TargetText::tr("%1 is in WSL.").arg(path),
                                TargetText::tr("Install into it with gearcheck-cli wsl setup."));
    Target target{absolutePath(path), kind.value_or(EnvironmentKind::Venv)};
    checkPathFits(target.path);
    if (isAbsentOrEmpty(target.path)) {
        const QDir ancestor(nearestExistingFolder(target.path));
        const QString firstNew = ancestor.filePath(ancestor.relativeFilePath(target.path).section('/', 0, 0));
        if (QFileInfo(firstNew).isFile())
            throw writeFailure(target.path, shownPath(firstNew) + " is a file");
    } else {
        target.existing = readEnvironment(target.path);
        checkExisting(target, kind);
    }
    if (target.existing) {
        target.kind = target.existing->kind;
        checkWritable(platform::packagesIn(target.path, target.existing->python));
    }
    checkWritable(target.path);
    return target;
}

Target newTarget(const QString& path, EnvironmentKind kind)
{
    Target target = chooseTarget(path, kind);
    if (target.existing) {
        throw Failure::badInput(
            TargetText::tr("%1 is already an environment.").arg(shownPath(target.path)),
            TargetText::tr("Name a new folder, or choose to use an environment that you already have."));
    }
    return target;
}

Target existingTarget(const QString& path)
{
    Target target = chooseTarget(path, std::nullopt);
    requireEnvironment(target.path);
    return target;
}

} // namespace gearcheck
