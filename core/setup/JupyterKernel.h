#pragma once

#include "core/machine/Environment.h"
#include "core/settings/Settings.h"

namespace gearcheck {

constexpr const char* kernelPackage = "ipykernel";

// Returns the name that Jupyter shows. An environment in WSL gets a kernel there, and one on Windows that starts it.
QString registerJupyterKernel(const Environment& environment, const Settings& settings, const Task& task);
void removeJupyterKernel(const QString& environment);

QString fileNameFor(const QString& path); // in ASCII, which is all that Jupyter allows in a kernel's folder

} // namespace gearcheck
