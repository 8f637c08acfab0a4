#pragma once

#include "core/plan/Plan.h"

namespace gearcheck {

enum class Shell { Sh, Cmd, PowerShell };

// One word of a command, safe from that shell.
QString quotedFor(Shell shell, QString word);

// Those set in Gearcheck, of which pip and conda know nothing. What is empty is left to their own configuration.
struct Mirrors {
    QString index;
    QString channel;
};

// The plan for someone who installs it by hand. None of these holds a password.
QString asCommands(const Plan& plan, Shell shell, const Mirrors& mirrors = {});
QString asRequirementsFile(const Plan& plan, const Mirrors& mirrors = {});
QString asEnvironmentFile(const Plan& plan, const Mirrors& mirrors = {});
// The lines for pyproject.toml, in a project that uv or Poetry manages.
QString asProjectLines(const Plan& plan, const QString& manager);

QStringList exportFormats();
// Throws a Failure for a format that is not among those.
QString exported(const Plan& plan, const QString& format, const Mirrors& mirrors = {});

} // namespace gearcheck
