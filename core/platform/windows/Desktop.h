#pragma once

#include <QString>

class QUrl;

namespace gearcheck::platform {

// The fields of the proxy page in Windows' settings.
struct ProxySettings {
    bool autoDetect = false;
    QString script; // the URL of a PAC file
    QString proxy;  // host:port, or http=host:port;https=host:port
    QString bypass;
};

QString proxyFor(const QUrl& url, const ProxySettings& settings);

} // namespace gearcheck::platform
