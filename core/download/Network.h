#pragma once

#include <QProcessEnvironment>
#include <QStringList>

class QUrl;

namespace gearcheck {

// Proxy, credential and certificate settings, shared by Gearcheck's own requests, uv and micromamba.
struct Network {
    QStringList sources;     // URLs; credentials in one are sent only to that source's host
    QString proxy;           // set by the user in Gearcheck; overrides all others
    QString configuredProxy; // from pip's, uv's or conda's configuration; the proxy variables override it
    QString proxyUser;       // for a proxy URL without credentials
    QString proxyPassword;   // never stored
    QString certificates;    // a CA bundle that replaces the system's

    QUrl proxyFor(const QUrl& url) const;             // with credentials; empty: no proxy. Throws for an invalid URL
    QUrl proxyIgnoringNoProxy(const QUrl& url) const; // ignores no_proxy
    static QString exemptions(const QUrl& url);       // the no_proxy list, if it covers this host
    QUrl signedIn(const QUrl& url) const;
    // Passes the settings to a child in environment variables, which keeps passwords off its command line.
    void passOn(QProcessEnvironment& variables, const QStringList& addresses) const;
};

// Parses a URL as pip does: the credentials run up to the last "@", so they may contain one.
QUrl parseUrl(const QString& text);
bool isLoopback(const QUrl& url);
// Whether conda's activation, and not the user, has set SSL_CERT_FILE or SSL_CERT_DIR.
bool isSetByConda(const char* variable);

} // namespace gearcheck
