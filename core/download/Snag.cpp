#include "core/base/JsonIo.h"
#include "core/download/Transfer.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QUrl>

namespace gearcheck {
namespace {

struct SnagText {
    Q_DECLARE_TR_FUNCTIONS(SnagText)
};

std::pair<QString, QString> wordsFor(Snag snag)
{
    switch (snag) {
    case Snag::Dns:
        return {SnagText::tr("The name of the server for %1 could not be looked up."),
                SnagText::tr("Check your internet connection and the address. A company network may need a proxy.")};
    case Snag::ProxyUnreachable:
        return {SnagText::tr("The proxy did not answer when Gearcheck asked it for %1"),
                SnagText::tr("Check the proxy's address. If it is your company's, connect to that network first.")};
    case Snag::ProxySignIn:
        return {SnagText::tr("The proxy wants a user name and password for %1"),
                SnagText::tr("Enter them in Settings, or in the variables GEARCHECK_PROXY_USER and "
                             "GEARCHECK_PROXY_PASSWORD. If you have, they were refused.")};
    case Snag::WindowsSignIn:
        return {SnagText::tr("The proxy takes only a Windows sign-in (NTLM or Kerberos) for %1, which uv and "
                             "micromamba cannot give."),
                SnagText::tr("On another network, download the set with “gearcheck-cli bundle”. Then install that "
                             "bundle here; it needs no network.")};
    case Snag::Certificate:
        return {SnagText::tr("This computer does not trust the certificate for %1"),
                SnagText::tr("Check the computer's date. If your company inspects traffic, have its root certificate "
                             "installed, or name its file in the variable SSL_CERT_FILE.")};
    case Snag::Blocked:
        return {SnagText::tr("The proxy blocks %1"),
                SnagText::tr("The connection test lists the hosts that your IT department must allow.")};
    case Snag::WebPage:
        return {SnagText::tr("A web page came in place of %1"),
                SnagText::tr("A proxy or a Wi-Fi sign-in page is in the way. Open the address in a browser to read "
                             "what it says.")};
    case Snag::SignIn:
        return {SnagText::tr("The server wants a user name and password for %1"),
                SnagText::tr("Put them in the mirror's address, as https://name:password@host/, or in your .netrc.")};
    case Snag::Refused:
        return {SnagText::tr("The server, or a filter on the way, refused %1"),
                SnagText::tr("On a company network, ask whether this address is blocked and whether there is a "
                             "mirror.")};
    case Snag::NotFound:
        return {SnagText::tr("There is nothing at %1"), SnagText::tr("Check the address, or use another mirror.")};
    case Snag::Busy:
    case Snag::Interrupted:
        return {SnagText::tr("Gearcheck tried several times, but could not fetch %1"),
                SnagText::tr("Try again later. What has arrived is kept.")};
    default:
        return {};
    }
}

} // namespace

GEARCHECK_DEFINE_JSON_ENUM(Snag, "ok", "dns", "unreachable", "proxy-unreachable", "proxy-sign-in", "windows-sign-in",
                           "certificate", "blocked", "web-page", "sign-in", "refused", "not-found", "busy",
                           "interrupted")

// Schannel's numbers are for an expired, unknown, wrongly named, untrusted or revoked certificate.
bool blamesCertificate(const QString& error)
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

Failure failureFor(Snag snag, const QString& url, const QString& evidence)
{
    Failure failure = Failure::unreachable(url, evidence);
    failure.atProxy = snag == Snag::ProxyUnreachable || snag == Snag::ProxySignIn || snag == Snag::WindowsSignIn;
    if (const auto [message, hint] = wordsFor(snag); !message.isEmpty()) {
        failure.message = message.arg(failure.address);
        failure.hint = hint;
    }
    return failure;
}

} // namespace gearcheck
