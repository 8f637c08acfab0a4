#pragma once

#include <QProcessEnvironment>
#include <QStringList>

class QUrl;

namespace gearcheck {

// How this computer reaches package sources: the same way for Gearcheck's own requests, uv's and micromamba's.
struct Network {
    QStringList sources;   // a user name and password in one go to that source's host, and to no other
    QString proxy;         // the user's choice in Gearcheck, which beats all others
    QString toolsProxy;    // from pip's, uv's or conda's configuration; the proxy variables beat it
    QString proxyUser;     // for a proxy whose address holds none
    QString proxyPassword; // never stored
    QString certificates;  // a file that takes the place of the system's

    QUrl proxyFor(const QUrl& url) const;       // with its sign-in; empty: go directly. Throws if it is no URL
    QUrl usualProxyFor(const QUrl& url) const;  // as if no_proxy did not name its host
    static QString exemptions(const QUrl& url); // no_proxy, if it does
    QUrl signedIn(const QUrl& url) const;
    // Variables keep passwords off a child's command line.
    void passOn(QProcessEnvironment& variables, const QStringList& addresses) const;
};

// Reads a login as pip does, up to the last "@", so that it may hold one itself.
QUrl parseUrl(const QString& text);
bool isLoopback(const QUrl& url);
// Whether conda's activation, and not the user, has set SSL_CERT_FILE or SSL_CERT_DIR.
bool isSetByConda(const char* variable);

} // namespace gearcheck
