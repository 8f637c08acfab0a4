#pragma once

#include "core/install/Sources.h"

#include <map>

namespace gearcheck::wsl {

// Windows' way to the package sources, for Linux to take. What it leaves empty stays as Linux has it.
struct Luggage {
    QString indexUrl;
    QString channel;
    std::map<QString, QString> variables; // the proxy with its sign-in, and further indexes
    QString authorities;                  // PEM

    QString catalog; // if the user has loaded one

    // On Windows. Throws a Failure for a proxy on Windows' own loopback, which WSL cannot reach.
    static Luggage pack(const Sources& sources);
    // In Linux. It also sets this program's variables.
    Sources unpack(Sources own) const;
};

GEARCHECK_DECLARE_JSON(Luggage)

// In Linux: a file: address of Windows as it is here; any other as it is. Throws a Failure if its drive is not mounted.
QString addressInLinux(const QString& address);
QString pathInLinux(const QString& windowsPath); // empty if it is not

} // namespace gearcheck::wsl
