#pragma once

#include "core/machine/Environment.h"

// How each framework is laid out on disk.
namespace gearcheck {

// Parses a CUDA version: "12.5.1", or the dotless forms in names: 12, 111 and 64_112.
Version parseCudaVersion(QString text);

QList<InstalledFramework> frameworksAmong(const QList<Package>& packages); // by their names alone
// The name, version and CUDA version of each installed framework, from its text files.
QList<InstalledFramework> identifyFrameworks(const Environment& environment);

// The folder that holds the framework's files.
QString packageFolderOf(const InstalledFramework& framework, const Environment& environment);
// The libraries that may hold its kernels, the likeliest first.
QStringList kernelLibrariesOf(const InstalledFramework& framework, const Environment& environment);

} // namespace gearcheck
