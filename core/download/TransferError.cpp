#include "core/download/Transfer.h"
#include "core/util/JsonIo.h"
#include "core/util/Text.h"

#include <QRegularExpression>
#include <QUrl>

namespace gearcheck {
namespace {

std::pair<QString, QString> wordsFor(TransferError snag)
{
    switch (snag) {
    case TransferError::Dns:
        return {Text::tr("The name of the server for %1 could not be looked up."),
                Text::tr("Check your internet connection and the URL. A company network may need a proxy.")};
    case TransferError::ProxyUnreachable:
        return {Text::tr("The proxy did not answer when Gearcheck asked it for %1"),
                Text::tr("Check the proxy's address. If it is your company's, connect to that network first.")};
    case TransferError::ProxySignIn:
        return {Text::tr("The proxy wants a user name and password for %1"),
                Text::tr("Enter them in Settings, or in the variables GEARCHECK_PROXY_USER and "
                         "GEARCHECK_PROXY_PASSWORD. If you have, they were refused.")};
    case TransferError::WindowsSignIn:
        return {Text::tr("The proxy takes only a Windows sign-in (NTLM or Kerberos) for %1, which uv and "
                         "micromamba cannot give."),
                Text::tr("On another network, download the set with “gearcheck-cli bundle”. Then install that "
                         "bundle here; it needs no network.")};
    case TransferError::Certificate:
        return {Text::tr("This computer does not trust the certificate for %1"),
                Text::tr("Check the computer's date. If your company inspects traffic, have its root certificate "
                         "installed, or name its file in the variable SSL_CERT_FILE.")};
    case TransferError::Blocked:
        return {Text::tr("The proxy blocks %1"),
                Text::tr("The connection test lists the hosts that your IT department must allow.")};
    case TransferError::WebPage:
        return {Text::tr("A web page came in place of %1"),
                Text::tr("A proxy or a Wi-Fi sign-in page is in the way. Open the URL in a browser to read "
                         "what it says.")};
    case TransferError::SignIn:
        return {Text::tr("The server wants a user name and password for %1"),
                Text::tr("Put them in the mirror's URL, as https://name:password@host/, or in your .netrc.")};
    case TransferError::Refused:
        return {Text::tr("The server, or a filter on the way, refused %1"),
                Text::tr("On a company network, ask whether this URL is blocked and whether there is a "
                         "mirror.")};
    case TransferError::NotFound:
        return {Text::tr("There is nothing at %1"), Text::tr("Check the URL, or use another mirror.")};
    case TransferError::Busy:
    case TransferError::Interrupted:
        return {Text::tr("Gearcheck tried several times, but could not fetch %1"),
                Text::tr("Try again later. What has arrived is kept.")};
    default:
        return {};
    }
}

} // namespace

GEARCHECK_DEFINE_JSON_ENUM(TransferError, {TransferError::None, "ok"}, {TransferError::Dns, "dns"},
                           {TransferError::Unreachable, "unreachable"},
                           {TransferError::ProxyUnreachable, "proxy-unreachable"},
                           {TransferError::ProxySignIn, "proxy-sign-in"},
                           {TransferError::WindowsSignIn, "windows-sign-in"},
                           {TransferError::Certificate, "certificate"}, {TransferError::Blocked, "blocked"},
                           {TransferError::WebPage, "web-page"}, {TransferError::SignIn, "sign-in"},
                           {TransferError::Refused, "refused"}, {TransferError::NotFound, "not-found"},
                           {TransferError::Busy, "busy"}, {TransferError::Interrupted, "interrupted"})

// Schannel's numbers are for an expired, unknown, wrongly named, untrusted or revoked certificate.
bool isCertificateError(const QString& error)
{
    static const QRegularExpression words(
        R"(0x8009032[2578]|0x800B01[0-9A-F]{2}|0x8009201[0-3]|CERT_TRUST_|invalid peer certificate|Download error \(60\))",
        QRegularExpression::CaseInsensitiveOption);
    return error.contains(words);
}

bool lacksRevocationStatus(const QString& error)
{
    static const QRegularExpression words("0x8009201[23]|CERT_TRUST_REVOCATION_STATUS_UNKNOWN");
    return error.contains(words);
}

Failure failureFor(TransferError snag, const QString& url, const QString& evidence)
{
    Failure failure = Failure::unreachable(url, evidence);
    failure.atProxy = snag == TransferError::ProxyUnreachable || snag == TransferError::ProxySignIn ||
                      snag == TransferError::WindowsSignIn;
    if (const auto [message, hint] = wordsFor(snag); !message.isEmpty()) {
        failure.message = message.arg(failure.address);
        failure.hint = hint;
    }
    return failure;
}

} // namespace gearcheck
