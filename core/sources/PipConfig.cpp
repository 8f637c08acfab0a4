#include "core/sources/PipConfig.h"

#include <QUrl>

#include "core/lockfile/Lockfile.h"
#include "core/platform/Files.h"
#include "core/util/Text.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

QString unquotedValue(const QString& value)
{
    static const QRegularExpression quoted(R"re(^(["'])(.*)\1$)re");
    return value.trimmed().replace(quoted, R"(\2)");
}

} // namespace

Failure unreadableSettings(const QString& path, qint64 line)
{
    return Failure::badInput(Text::tr("The settings in %1 cannot be read.").arg(shownPath(path)),
                             line > 0 ? Text::tr("Correct line %1 there.").arg(line)
                                      : Text::tr("Check that you may read the file."));
}

QString readSettings(const QString& path)
{
    const auto bytes = readFile(path);
    if (!bytes && QFileInfo(path).isFile())
        throw unreadableSettings(path, 0);
    return decodeText(bytes.value_or(QByteArray()));
}

PipConfig PipConfig::read(const QString& environment)
{
    PipConfig config;
    const QString named = qEnvironmentVariable("PIP_CONFIG_FILE");
    if (named.compare(platform::hostOs() == Os::Windows ? "nul" : "/dev/null", Qt::CaseInsensitive) == 0)
        return config;
    // An explicitly named file replaces the two per-user files, which come last.
    const QStringList usual = platform::pipConfigFiles();
    for (const QString& file : usual.first(usual.size() - (QFileInfo::exists(named) ? 2 : 0)))
        config.add(readSettings(file), file);
    if (!environment.isEmpty() && !readSettings(pipConfigOf(environment)).isEmpty())
        config.add(decodeText(usersPipConfig(environment)), pipConfigOf(environment));
    config.add(readSettings(named), named);
    return config;
}

// QSettings cannot do this: it gives "%", "," and ";" meanings that Python's configparser does not.
void PipConfig::add(const QString& text, const QString& path)
{
    static const QRegularExpression lineEnd(R"(\r\n?|\n)");
    static const QRegularExpression visible(R"(\S)");
    static const QRegularExpression heading(R"(^\[([^\]]+)\])");
    static const QRegularExpression entry(R"(^(?:--)?([^=:]+?)\s*[=:](.*))");
    QString section;
    QString key;
    qsizetype keyIndent = 0;
    qint64 number = 0;
    for (const QString& raw : text.split(lineEnd)) {
        ++number;
        const QString line = raw.trimmed();
        const qsizetype indent = raw.indexOf(visible);
        if (line.isEmpty() || line.startsWith('#') || line.startsWith(';'))
            continue;
        if (!key.isEmpty() && indent > keyIndent) {
            m_values[key] += '\n' + line;
        } else if (const auto title = heading.match(line); title.hasMatch()) {
            section = title.captured(1);
            key.clear();
        } else if (const auto option = entry.match(line); option.hasMatch() && !section.isEmpty()) {
            key = section + '.' + option.captured(1).toLower().replace('_', '-');
            keyIndent = indent;
            m_values[key] = option.captured(2);
        } else {
            throw unreadableSettings(path, number);
        }
    }
}

QString PipConfig::fromFiles(const QString& option) const
{
    const QString forInstalls = unquotedValue(m_values.value("install." + option));
    return forInstalls.isEmpty() ? unquotedValue(m_values.value("global." + option)) : forInstalls;
}

QString PipConfig::value(const QString& option) const
{
    const QString variable = qEnvironmentVariable(QString("PIP_" + option).toUpper().replace('-', '_').toLatin1());
    return variable.isEmpty() ? fromFiles(option) : unquotedValue(variable);
}

QStringList PipConfig::values(const QString& option) const
{
    return value(option).simplified().split(' ', Qt::SkipEmptyParts);
}

bool PipConfig::isOn(const QString& option) const
{
    return QStringList{"y", "yes", "t", "true", "on", "1"}.contains(value(option).toLower());
}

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
    const auto lock = attempt([&] { return Lockfile::load(prefix + '/' + lockFileName); });
    for (const QString& link : lock.valueOr({}).plan.pinLinks)
        config.remove(QRegularExpression(' ' + QRegularExpression::escape(QUrl(link).toString(QUrl::FullyEncoded)) +
                                         R"((?!\S))"));
    return config.remove(pins).remove(comments).remove(emptied).remove(emptySection).toLatin1();
}

} // namespace gearcheck
