#include "core/install/PipPins.h"

#include "core/base/Lists.h"
#include "core/base/Requirement.h"
#include "core/base/Task.h"
#include "core/base/Text.h"
#include "core/install/Journal.h"
#include "core/install/Lock.h"
#include "core/system/Files.h"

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

QString encodedLink(const QString& link)
{
    return QUrl(link).toString(QUrl::FullyEncoded);
}

FileEdits pipConfigWithoutOldPins(const QString& prefix)
{
    const QByteArray config = usersPipConfig(prefix);
    if (config == readFile(pipConfigOf(prefix)).value_or(QByteArray()))
        return {};
    return {{pipConfigOf(prefix), config.trimmed().isEmpty() ? std::nullopt : std::optional(config)}};
}

} // namespace

QString pipConfigOf(const QString& prefix)
{
    return prefix + (platform::hostOs() == Os::Windows ? "/pip.ini" : "/pip.conf");
}

// "pip config set" drops the comments around those lines, so they are known by their values. pip reads the file in the
// system's code page, so the user's bytes are handed back as they came.
QByteArray usersPipConfig(const QString& prefix)
{
    constexpr auto byLine = QRegularExpression::MultilineOption;
    static const QRegularExpression pins(R"([ \t]*file:\S+/kept-by-gearcheck\.txt)");
    static const QRegularExpression comments(R"(^# gearcheck (begin|end)\r?\n?)", byLine);
    static const QRegularExpression emptied(R"(^(constraint|find-links) *=[ \t]*\r?(\n(?![ \t]+\S)|\z))", byLine);
    static const QRegularExpression emptySection(R"(^\[install\]\s*(?=^\[|\z))", byLine);
    QByteArray bytes = readFile(pipConfigOf(prefix)).value_or(QByteArray());
    QString config = QString::fromLatin1(bytes);
    if (!config.contains(pins))
        return bytes;
    const auto lock = attempt([&] { return Lock::load(prefix + '/' + lockFileName); });
    for (const QString& link : std::holds_alternative<Lock>(lock) ? std::get<Lock>(lock).plan.pinLinks : QStringList())
        config.remove(QRegularExpression(' ' + QRegularExpression::escape(encodedLink(link)) + R"((?!\S))"));
    return config.remove(pins).remove(comments).remove(emptied).remove(emptySection).toLatin1();
}

QStringList pinsIn(const QString& prefix)
{
    return keptWhere(splitLines(readText(pinsFileOf(prefix))),
                     [](const QString& line) { return Requirement::parse(line).has_value(); });
}

QStringList usersPinsIn(const QString& prefix)
{
    const auto lock = attempt([&] { return Lock::load(prefix + '/' + lockFileName); });
    const QStringList own = std::holds_alternative<Lock>(lock) ? std::get<Lock>(lock).plan.pins : QStringList();
    return keptWhere(pinsIn(prefix), [&](const QString& pin) { return !own.contains(pin); });
}

// A path in pip's configuration would break pip once the folder is moved, so an import hook finds the file.
FileEdits pinsFor(const Environment& environment, const QStringList& pins, const QStringList& links)
{
    QStringList lines{"# Format 1. Gearcheck holds this environment's pip to the set that runs on your graphics card.",
                      "# To lift that, delete this file or run: gearcheck-cli unpin --env FOLDER"};
    for (const QString& link : links)
        lines << "--find-links " + encodedLink(link);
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

// In this order each step leaves a working pip, so this needs no journal and does not cost the undo.
bool unpinPip(const Environment& environment)
{
    const Journals alone(environment.path);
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
