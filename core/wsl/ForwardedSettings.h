#pragma once

#include "core/sources/Sources.h"

#include <map>

namespace gearcheck::wsl {

// Windows' package source and network settings, forwarded to WSL. Empty fields leave Linux's own settings in effect.
struct ForwardedSettings {
    QString indexUrl;
    QString channel;
    std::map<QString, QString> variables; // the proxy with its credentials, and extra indexes
    QString authorities;                  // CA certificates, as PEM

    QString catalog; // if the user has loaded one
    QString extensionMirror;

    // Called on Windows. Throws a Failure for a proxy on Windows' loopback interface, which WSL cannot reach.
    static ForwardedSettings pack(const SourceSettings& sources);
    // Called in Linux. It also sets this process's environment variables.
    SourceSettings unpack(SourceSettings own) const;
};

GEARCHECK_DECLARE_JSON(ForwardedSettings)

// Maps a Windows file: URL to Linux; other URLs are unchanged. Throws a Failure if its drive is not mounted.
QString addressInLinux(const QString& address);
QString pathInLinux(const QString& windowsPath); // empty if its drive is not mounted

} // namespace gearcheck::wsl
