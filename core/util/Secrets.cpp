#include "core/util/Secrets.h"

#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

// In each, group 1 is what stays and the rest is the secret.
QList<QRegularExpression> secretPatterns()
{
    const QString name = R"((?:token|secret|pass(?:word|wd|phrase)|_pass|_pwd|_auth|credentials?|)"
                         R"((?:api|access|secret|private|account|license|auth)[_-]?key(?:_id)?|(?-i:[A-Z]_KEY)))";
    const QString noSecret = R"((?!\$[{(]|\$env:|(?-i:\$[A-Z_][A-Z0-9_]*\b)|%\w+%|[<*]|\[removed\]|)"
                             R"((?:true|false|none|null)\b|os\.(?:environ|getenv)))";
    const QString assigned = name + R"((?:\\?["']\]?)?(?:=(?!=)| += +| *: +|(?<=["']):))";
    const QString option = R"(--[\w-]*)" + name + " +";
    const QString lead = "(?:" + assigned + '|' + option + R"(|\bwandb login +))";
    const QString knownPrefix =
        R"((?-i)()(?<![A-Za-z0-9])(?:(?:hf|api_org|gh[pousr]|npm|gsk|r8)_[A-Za-z0-9]{20,}|)"
        R"((?:github_pat_|glpat-|sk-|nvapi-|pypi-Ag|xox[abeprs]-|wandb_v1_|dckr_pat_|AIza|ya29\.)[\w-]{20,}|)"
        R"((?:AKIA|ASIA)[A-Z0-9]{16}\b|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*))";
    const QStringList patterns{
        R"re(((?:authorization|cookie)["']?\s*[:=]\s*["']?+(?:(?:bearer|basic|token|negotiate|ntlm) +)?+))re" +
            noSecret + R"re([^"'\n]+)re",
        R"((\bbearer +))" + noSecret + R"((?=[\w.~+/-]*[\d._-]\w)[\w.~+/=-]{8,})",
        '(' + lead + R"re(\\?"))re" + noSecret + R"re([^"\n]+)re",
        '(' + lead + R"re(\\?'))re" + noSecret + R"re([^'\n]+)re",
        '(' + lead + ')' + noSecret + R"re((?!--|[&=]|\\["'])[^\s"']+)re",
        knownPrefix};
    return transformed(patterns, [](const QString& pattern) {
        return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
    });
}

} // namespace

QString withoutSecrets(const QString& text)
{
    static const QList<QRegularExpression> patterns = secretPatterns();
    QString rest = withoutCredentials(text);
    for (const QRegularExpression& pattern : patterns)
        rest.replace(pattern, "\\1[removed]");
    return rest;
}

} // namespace gearcheck
