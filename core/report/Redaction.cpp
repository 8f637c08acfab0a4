#include "core/report/Redaction.h"

#include "core/platform/Files.h"
#include "core/util/Lists.h"
#include "core/util/Secrets.h"

#include <QSysInfo>

namespace gearcheck {
namespace {

// Patterns that capture names as groups "user" and "host". Python and JSON double each backslash of a path.
QStringList namePlaces()
{
    const QString word = R"re((?:[^/\\\s"'`:<>|*?,;()\[\]{}$%]|'(?=\p{L})|%20)+)re";
    const QString user = R"((?!git@)(?<![\w.+/@$-])(?<user>\w[\w.+-]*)@)";
    const QString host = R"((?<host>[A-Za-z0-9](?:[\w.-]*\w)?))";
    // A cluster's home folders may be anywhere, and are known by what they hold.
    const QString onCluster =
        R"((?<![\w.~\]/-])(?:/(?!home|Users|opt/|usr/)[\w.-]+){1,4}/(?<user>\w[\w.-]{2,})/)"
        R"((?:(?:ana|mini)conda\d?|miniforge\d?|mambaforge|\.conda/envs|\.local|\.cache|\.pyenv|\.virtualenvs)/)";
    return {
        R"([/\\](?i:Users|Documents and Settings)[/\\]+(?<user>)" + word + "(?:(?: " + word +
            R"re(){1,3}(?=[/\\>"'])|(?: \p{Lu})re" + word + ")*))",
        R"([/\\](?:home\d*|homes|scratch\d*|run/media)[/\\]+(?!(?:users|home)/)(?<user>)" + word + "(?: " + word +
            R"((?=[/\\]))?))",
        onCluster, R"((?:torchinductor_|pytest-of-)(?<user>[\w.-]+))",
        R"(\b(?:USER|USERNAME|LOGNAME)=(?<user>\w[\w.-]*))",
        // Prompts of bash, zsh and Git Bash; ssh and scp; mail.
        user + host +
            R"((?!://)(?=:[~/]|:\S*[$#]| ~| [^\s\]]+\][$#]| \S+ ?[$%#](?: |$)| MINGW|'s password|: Permission denied))",
        R"(\bssh (?:-\S+ (?:[^\s@]+ )?)*)" + user + host,
        user + R"((?<domain>[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*\.[A-Za-z]{2,})\b)",
        // Network shares, NCCL, Open MPI, TensorFlow, torchrun and uname.
        R"re((?<![^\s"'(=,;<“])(?:\\{2,4}|//)(?!(?i:wsl(?:\$|\.localhost)))(?<host>\w[\w.-]*)(?=[/\\]))re",
        R"((?<![\w.-]))" + host + R"(:\d+:\d+ \[\d+\])",
        R"(\[(?!\S+\.(?:cc|cpp|cu|c|h|hpp|py):))" + host + R"(:\d{4,}\])",
        R"((?:(?i:hostname|COMPUTERNAME|NODELIST)(?:=|: +)|\bfor host: |\bthis host \(|\bLocal host: +|(?m:^) *host +: ))" +
            host,
        R"(\bLinux )" + host + R"( \d+\.\d+\.\d+\S* #\d)", R"(\b(?<host>(?:DESKTOP|LAPTOP)-[A-Z0-9]{7,8})\b)",
        R"((?<![\w.])(?!127\.|0\.)(?<host>\d{1,3}(?:\.\d{1,3}){3})(?=<\d+>|\]?:\d{2,5}\b))"};
}

const QList<QRegularExpression>& namePatterns()
{
    static const QList<QRegularExpression> patterns = transformed(namePlaces(), [](const QString& place) {
        return QRegularExpression(place, QRegularExpression::UseUnicodePropertiesOption);
    });
    return patterns;
}

QString withoutNamesAt(const QRegularExpression& pattern, const QString& text)
{
    QString result;
    qsizetype copied = 0;
    for (const auto& match : pattern.globalMatch(text)) {
        for (const QString& group : QStringList{"user", "host", "domain"}) {
            if (!match.hasCaptured(group))
                continue;
            result += text.mid(copied, match.capturedStart(group) - copied) + (group == "user" ? "[user]" : "[host]");
            copied = match.capturedEnd(group);
        }
    }
    return result + text.mid(copied);
}

QString escapedAndJoined(const QStringList& parts, const QString& between)
{
    return transformed(parts, [](const QString& part) { return QRegularExpression::escape(part); }).join(between);
}

// Short and common names such as "ai" or "user" are skipped: they match ordinary words, and identify nobody.
QRegularExpression anyWordOf(QStringList names)
{
    static const QRegularExpression common(
        "^(?:.{0,2}|\\d+|root|users?|admin|ubuntu|linux|windows|localhost|host|public|default|shared?|home|data|"
        "datasets?|"
        "models?|work|workspace|projects?|software|tools|apps?|envs?|venv|lib|bin|tmp|cache|build|test|train|dev|"
        "runner|"
        "server|node|gpu|cpu|nvidia|python|torch|pytorch|tensorflow|jax|cuda|conda|pip|docker|git|none|unknown)$",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression separator("[ ._-]+|%20");
    static const QRegularExpression letter(R"([\p{L}\p{N}])");
    names.removeIf([](const QString& name) { return name.contains(common) || !name.contains(letter); });
    names.removeDuplicates();
    std::ranges::sort(names, std::greater(), &QString::size);
    // "Ada King" is also ada.king and AdaKing.
    const QString any = transformed(names, [](const QString& name) {
                            return escapedAndJoined(name.split(separator, Qt::SkipEmptyParts), "(?:[ ._-]*|%20)");
                        }).join('|');
    return QRegularExpression(names.isEmpty() ? "(?!)" : R"((?<![\p{L}\p{N}])(?:)" + any + R"()(?!\p{L}))",
                              QRegularExpression::CaseInsensitiveOption);
}

} // namespace

Redaction::Redaction(const QStringList& texts) : m_home("(?!)")
{
    const QString home = platform::homeFolder();
    if (home.count('/') > 0 && !home.endsWith('/'))
        m_home.setPattern(R"((?<![\w.]))" + escapedAndJoined(home.split('/'), R"([/\\]+)") + R"re((?![^/\\\s:"']))re");
    QStringList users{qEnvironmentVariable("USER"), qEnvironmentVariable("USERNAME"), qEnvironmentVariable("LOGNAME"),
                      home.section('/', -1)};
    QStringList hosts{QSysInfo::machineHostName(), qEnvironmentVariable("COMPUTERNAME")};
    const QString all = withoutSecrets(texts.join('\n')) + '\n' + home;
    for (const QRegularExpression& pattern : namePatterns()) {
        for (const auto& match : pattern.globalMatch(all)) {
            users << match.captured("user");
            hosts << match.captured("host");
        }
    }
    m_users = anyWordOf(users);
    m_hosts = anyWordOf(hosts + transformed(hosts, [](const QString& host) { return host.section('.', 0, 0); }));
}

QStringList Redaction::clues()
{
    return {"/home",    "\\home",  "/Users",  "\\Users", "/scratch",       "/media/",  "conda3/",
            "forge3/",  "/.conda", "/.local", "/.cache", "torchinductor_", "USER=",    "USERNAME=",
            "LOGNAME=", "@",       "NCCL",    "host",    "COMPUTERNAME",   "NODELIST", "\\\\"};
}

QString Redaction::operator()(QString text) const
{
    static const QRegularExpression uuid(R"(\b(GPU|MIG)-[0-9a-fA-F]{4,}[0-9a-fA-F-]*)");
    text = withoutSecrets(text.replace(m_home, "~")).replace(uuid, "\\1-[removed]");
    for (const QRegularExpression& pattern : namePatterns())
        text = withoutNamesAt(pattern, text);
    return text.replace(m_hosts, "[host]").replace(m_users, "[user]");
}

} // namespace gearcheck
