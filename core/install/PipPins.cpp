#include "core/install/PipPins.h"

#include "core/lockfile/Lockfile.h"
#include "core/pep/Requirement.h"
#include "core/platform/Files.h"
#include "core/sources/PipConfig.h"
#include "core/transaction/Journal.h"
#include "core/util/Lists.h"
#include "core/util/Task.h"
#include "core/util/Text.h"

#include <QRegularExpression>
#include <QUrl>

namespace gearcheck {
namespace {

QString pinsFileOf(const QString& prefix)
{
    return prefix + '/' + pinsFileName;
}

QString pinsHookOf(const Environment& environment)
{
    return platform::packagesIn(environment.path, environment.python) + "/gearcheck_pins";
}

FileEdits pipConfigWithoutOldPins(const QString& prefix)
{
    const QByteArray config = usersPipConfig(prefix);
    if (config == readFile(pipConfigOf(prefix)).value_or(QByteArray()))
        return {};
    return {{pipConfigOf(prefix), config.trimmed().isEmpty() ? std::nullopt : std::optional(config)}};
}

} // namespace

QStringList pinsIn(const QString& prefix)
{
    return filtered(splitLines(readText(pinsFileOf(prefix))),
                    [](const QString& line) { return Requirement::parse(line).has_value(); });
}

QStringList usersPinsIn(const QString& prefix)
{
    const auto lock = attempt([&] { return Lockfile::load(prefix + '/' + lockFileName); });
    const QStringList own = lock.valueOr({}).plan.pins;
    return filtered(pinsIn(prefix), [&](const QString& pin) { return !own.contains(pin); });
}

// A path in pip's configuration would break pip once the folder is moved, so an import hook finds the file.
FileEdits pinsFor(const Environment& environment, const QStringList& pins, const QStringList& links)
{
    QStringList lines{"# Format 1. Gearcheck holds this environment's pip to the set that runs on your graphics card.",
                      "# To lift that, delete this file or run: gearcheck-cli unpin --env FOLDER"};
    for (const QString& link : links)
        lines << "--find-links " + QUrl(link).toString(QUrl::FullyEncoded);
    FileEdits edits = pipConfigWithoutOldPins(environment.path);
    edits[pinsFileOf(environment.path)] = (lines + pins).join('\n').toUtf8() + '\n';
    edits[pinsHookOf(environment) + ".py"] = readResource("scripts/gearcheck_pins.py");
    edits[pinsHookOf(environment) + ".pth"] = "import gearcheck_pins\n";
    return edits;
}

FileEdits withoutPins(const Environment& environment)
{
    FileEdits edits = pipConfigWithoutOldPins(environment.path);
    for (const QString& file :
         QStringList{pinsFileOf(environment.path), pinsHookOf(environment) + ".pth", pinsHookOf(environment) + ".py"})
        edits[file] = std::nullopt;
    return edits;
}

// In this order each step leaves a working pip, so no journal is needed and the last change can still be undone.
bool unpinPip(const Environment& environment)
{
    const JournalStore alone(environment.path);
    const QString config = pipConfigOf(environment.path);
    const FileEdits edits = withoutPins(environment);
    const bool wasPinned = edits.contains(config) || QFileInfo::exists(pinsFileOf(environment.path));
    if (const auto rest = edits.value(config))
        writeFile(config, *rest);
    else if (edits.contains(config))
        removeFile(config);
    removeFile(pinsFileOf(environment.path));
    removeFile(pinsHookOf(environment) + ".pth");
    removeFile(pinsHookOf(environment) + ".py");
    return wasPinned;
}

} // namespace gearcheck
