#pragma once

#include "core/machine/Machine.h"

// Environments are read from their files. Nothing here runs any of their code.
namespace gearcheck {

// Whether the folder is a venv, a conda environment or a Python installation.
bool isPythonPrefix(const QString& path);

// No value if the folder is not a Python prefix.
std::optional<Environment> readEnvironment(const QString& path);
// Like readEnvironment(), but throws a Failure that says what is wrong with the folder.
Environment requireEnvironment(const QString& path);
Environment readSystemPython(const platform::SystemPython& python);

// This process's environment variables as activation would leave them.
QProcessEnvironment activatedVariables(const Environment& environment);
// The variables with the environment deactivated, even if this process was started inside it.
QProcessEnvironment deactivatedVariables(const Environment& environment);

} // namespace gearcheck
