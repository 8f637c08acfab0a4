#pragma once

#include <QString>

namespace gearcheck {

// A folder on this computer or in a WSL distribution.
struct Location {
    QString distribution; // empty: this computer
    QString path;

    bool inWsl() const { return !distribution.isEmpty(); }

    // The form in JSON, history and options: the path, or wsl:Ubuntu-24.04:/home/ada/envs/jax. Unlike a path under
    // wsl.localhost, this cannot be opened by accident, which would boot the distribution.
    QString text() const { return inWsl() ? "wsl:" + distribution + ':' + path : path; }
    static Location parse(const QString& text);
};

} // namespace gearcheck
