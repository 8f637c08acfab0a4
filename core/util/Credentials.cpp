#include "core/util/Credentials.h"

#include <QRegularExpression>
#include <QSet>

#include <mutex>

namespace gearcheck {
namespace {

constexpr qsizetype shortestSecret = 8;

class KnownSecrets {
public:
    void add(const QString& secret)
    {
        const std::scoped_lock lock(m_mutex);
        m_secrets << secret;
    }

    QSet<QString> all()
    {
        const std::scoped_lock lock(m_mutex);
        return m_secrets;
    }

private:
    std::mutex m_mutex;
    QSet<QString> m_secrets;
};

// Never destroyed, since a worker may still log while the program ends.
KnownSecrets& knownSecrets()
{
    static auto* const secrets = new KnownSecrets;
    return *secrets;
}

template <class Replace>
QString withMatchesReplaced(const QString& text, const QRegularExpression& pattern, const Replace& replace)
{
    QString result;
    qsizetype done = 0;
    for (const auto& match : pattern.globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done) + replace(match);
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

QString withoutLogin(const QRegularExpressionMatch& match)
{
    static const QRegularExpression ofVariables(R"(^([^:@/]+:)?\$\{\w+\}(:|:x-oauth-basic)?$)");
    const QString login = match.captured(2);
    const bool sshAccount = match.capturedView(1).endsWith(u"ssh") && !login.contains(':');
    return sshAccount || login == "git" || login.contains(ofVariables) ? match.captured() : match.captured(1) + "://";
}

// A package file is identified by its path, so its query string can only be a signature.
QString withoutSignature(const QRegularExpressionMatch& match)
{
    static const QRegularExpression packageFile(R"(\.(whl|conda|zip|tar\.\w+|metadata)$)");
    static const QRegularExpression secretField(
        R"((^|&|;)[\w.-]*(token|key|password|secret|sig|signature|credential|auth|jwt)[\w-]*=(?!\$\{\w+\}(&|$)))",
        QRegularExpression::CaseInsensitiveOption);
    const QString query = match.captured(2);
    const bool secret =
        query.contains(secretField) || (match.captured(1).contains(packageFile) && !query.contains("${"));
    return secret ? match.captured(1) + '?' + secretMask : match.captured();
}

} // namespace

QString withoutCredentials(QString text)
{
    static const QRegularExpression login(R"((\w{0,12})://([^/\s]*|[^/\s:]+:(?!\d+/)[^\s@]{0,500})@)");
    static const QRegularExpression condaToken(R"((://[^/\s]+)/t/(?!\$\{)[^/\s]+)");
    static const QRegularExpression query(R"((://[^\s?#]{1,2000}+)\?([^\s#"'`<>)\]]+))");
    if (!text.contains("://"))
        return text;
    text = withMatchesReplaced(text, login, withoutLogin).replace(condaToken, R"(\1)");
    for (const QString& secret : knownSecrets().all())
        text.replace(QRegularExpression(R"((https?://[^/\s]+(?:/[^/\s]+)*?/))" + QRegularExpression::escape(secret)),
                     QString(R"(\1)") + secretMask);
    return withMatchesReplaced(text, query, withoutSignature);
}

void registerPathTokens(const QString& path)
{
    // Capitals beside digits, a long run of letters and digits, a long run of mixed case, or a UUID.
    static const QRegularExpression token(R"(^(?=.*\d)(?=.*[A-Z])([A-Za-z\d]+|[\w-]{20,})$|(?=[a-z]*\d)[a-z\d]{16}|)"
                                          R"(^(?=.{16})(.*?[a-z][A-Z]){3}|^[a-f\d]{8}(-[a-f\d]{4}){3})");
    static const QRegularExpression words(R"(^([A-Z][a-z]+)+\d*$|\.html?$)");
    for (const QString& part : path.split('/')) {
        if (part.contains(token) && !part.contains(words))
            registerSecret(part);
    }
}

void registerSecret(const QString& secret)
{
    if (secret.size() >= shortestSecret && !secret.contains('/'))
        knownSecrets().add(secret);
}

} // namespace gearcheck
