#pragma once

#include "core/machine/Environment.h"
#include "core/plan/Exports.h"

// Getting from a tested environment to one's own work. None of these writes into a project or an environment.
namespace gearcheck {

Shell usualShellOf(const Environment& environment); // sh, or on Windows the Command Prompt
QString activationCommand(const Environment& environment, Shell shell);

// These throw a Failure that says what to do instead.
void openTerminalIn(const Environment& environment);
void openInVsCode(const Environment& environment, const QString& folder); // with its Python chosen

constexpr const char* kernelPackage = "ipykernel";
QString registerJupyterKernel(const Environment& environment); // returns the name that Jupyter shows
void forgetJupyterKernel(const Environment& environment);

} // namespace gearcheck
