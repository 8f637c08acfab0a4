#include "core/download/Network.h"

#include "core/platform/InstallPlatform.h"
#include "core/util/Credentials.h"
#include "core/util/Task.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QUrl>

namespace gearcheck {
namespace {

QString proxyVariable(const QString& name)
{
    return qEnvironmentVariable(name.toLatin1(), qEnvironmentVariable(name.toUpper().toLatin1()));
}

bool isExempt(const QString& host)
{
    static const QRegularExpression separators(R"([,\s]+)");
    static const QRegularExpression leadingDot(R"(^\*?\.)");
    return std::ranges::any_of(proxyVariable("no_proxy").split(separators, Qt::SkipEmptyParts), [&](QString name) {
        return name == "*" || ('.' + host).endsWith('.' + name.remove(leadingDot), Qt::CaseInsensitive);
    });
}

// The URL's path, with masked tokens restored from the source's path.
QString unmaskedPath(const QString& path, const QString& ofSource)
{
    QStringList parts = path.split('/');
    const QStringList known = ofSource.split('/');
    for (qsizetype at = 0; at < std::min(parts.size(), known.size()); ++at) {
        if (parts[at].contains(secretMask))
            parts[at] = known[at];
        else if (parts[at] != known[at])
            break;
    }
    return parts.join('/');
}

} // namespace

QUrl parseUrl(const QString& text)
{
    static const QRegularExpression withLogin(R"(^([\w+]+://)([^/?#]*)(@.*)$)");
    const auto match = withLogin.match(text);
    if (!match.hasMatch())
        return {text};
    const auto encoded = [](const QString& part) {
        return QString::fromLatin1(QUrl::toPercentEncoding(QUrl::fromPercentEncoding(part.toUtf8())));
    };
    const QString login = match.captured(2);
    return {match.captured(1) + encoded(login.section(':', 0, 0)) +
            (login.contains(':') ? ':' + encoded(login.section(':', 1)) : QString()) + match.captured(3)};
}

bool isLoopback(const QUrl& url)
{
    return url.host() == "localhost" || url.host() == "::1" || url.host().startsWith("127.");
}

// conda's marker stays even if the user sets the variable afterwards.
bool isSetByConda(const char* variable)
{
    static const QRegularExpression condasOwn(R"([/\\]Library[/\\]ssl[/\\](cacert\.pem|certs)$)");
    const QByteArray mark = "__CONDA_OPEN" + QByteArray(variable) + "_SET";
    return !qEnvironmentVariableIsEmpty(mark) && qEnvironmentVariable(variable).contains(condasOwn);
}

QUrl Network::proxyFor(const QUrl& url) const
{
    return url.isLocalFile() || isExempt(url.host()) ? QUrl() : proxyIgnoringNoProxy(url);
}

QString Network::exemptions(const QUrl& url)
{
    return isExempt(url.host()) ? url.host() + ',' + proxyVariable("no_proxy") : QString();
}

QUrl Network::proxyIgnoringNoProxy(const QUrl& url) const
{
    QStringList named{proxy, proxyVariable(url.scheme() + "_proxy"), proxyVariable("all_proxy"), configuredProxy};
    named.removeAll(QString());
    const QString address = named.isEmpty() && !isLoopback(url) ? platform::systemProxyFor(url) : named.value(0);
    if (address.isEmpty())
        return {};
    QUrl chosen = parseUrl(address.contains("://") ? address : "http://" + address);
    if (!chosen.isValid() || chosen.host().isEmpty() || chosen.toString(QUrl::RemoveUserInfo).contains('@'))
        throw Failure::badInput(
            QCoreApplication::translate(
                "Network", "The proxy “%1” in your settings is not a URL, and Gearcheck does not go round it.")
                .arg(address.section('@', -1)),
            QCoreApplication::translate("Network",
                                        "Correct it. In a password, write / as %2F, ? as %3F and # as %23."));
    if (chosen.userInfo().isEmpty() && !proxyUser.isEmpty()) {
        chosen.setUserName(proxyUser, QUrl::DecodedMode);
        chosen.setPassword(proxyPassword, QUrl::DecodedMode);
    }
    return chosen;
}

QUrl Network::signedIn(const QUrl& url) const
{
    static const QRegularExpression condaToken("^/t/[^/]+");
    const auto origin = QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment;
    const QString wanted = url.path(QUrl::FullyEncoded);
    QUrl result = url;
    qsizetype closest = -1; // one host may serve several sources, each with its own account
    for (const QString& text : url.userInfo().isEmpty() ? sources : QStringList()) {
        const QUrl source(text);
        if (source.adjusted(origin) != url.adjusted(origin))
            continue;
        const QString path = source.path(QUrl::FullyEncoded);
        if (wanted.contains(secretMask))
            result.setPath(unmaskedPath(result.path(QUrl::FullyEncoded), path), QUrl::StrictMode);
        if (const QString token = condaToken.match(path).captured();
            !token.isEmpty() && wanted.startsWith(path.mid(token.size())))
            result.setPath(token + wanted, QUrl::StrictMode);
        const qsizetype shared = std::ranges::mismatch(path, wanted).in1 - path.begin();
        if (!source.userInfo().isEmpty() && shared > closest) {
            result.setUserInfo(source.userInfo(QUrl::FullyEncoded));
            closest = shared;
        }
    }
    return result;
}

void Network::passOn(QProcessEnvironment& variables, const QStringList& addresses) const
{
    const auto set = [&](const QString& name, const QString& value) {
        for (const QString& spelling : {name, name.toUpper()})
            variables.insert(spelling, value);
    };
    QStringList direct{proxyVariable("no_proxy")};
    bool anyProxy = false;
    for (const QString& address : addresses) {
        const QUrl url(address);
        const QUrl through = proxyFor(url);
        anyProxy |= !through.isEmpty();
        if (through.isEmpty())
            direct << url.host();
        else
            set(url.scheme() + "_proxy", through.toString(QUrl::FullyEncoded));
    }
    direct.removeAll(QString());
    if (anyProxy)
        set("no_proxy", direct.join(','));

    if (isSetByConda("SSL_CERT_DIR")) // it would replace Windows' certificate store
        variables.remove("SSL_CERT_DIR");
    // A variable that names a file which has gone would make a tool trust nothing.
    for (const char* name : {"SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"}) {
        if (certificates.isEmpty())
            variables.remove(name);
        else
            variables.insert(name, certificates);
    }
}

} // namespace gearcheck
