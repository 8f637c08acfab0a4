#pragma once

#include "core/machine/Machine.h"

namespace gearcheck {

// Where an install goes.
struct Target {
    QString path;
    EnvironmentKind kind = EnvironmentKind::Venv;
    std::optional<Environment> existing;

    Location location() const { return Location::parse(path); }
};

// Throws a Failure unless the folder is absent, empty or an environment that Gearcheck may change, and can be written.
// With no kind, a new environment is a venv.
Target chooseTarget(const QString& path, std::optional<EnvironmentKind> kind);
// Like chooseTarget(), when the user has said whether the environment is new or existing.
Target newTarget(const QString& path, std::optional<EnvironmentKind> kind);
Target existingTarget(const QString& path);

} // namespace gearcheck
