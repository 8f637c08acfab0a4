#pragma once

#include "core/lockfile/Lockfile.h"

#include <QMap>

// How builds, and programs that compile when they run, find the toolchain: resources/scripts/gearcheck_compiler.py.
namespace gearcheck {

// As TORCH_CUDA_ARCH_LIST has them. A GPU that is newer than the compiler gets PTX.
QString architecturesFor(const Lockfile& lock);

QByteArray compilerScript(const Lockfile& lock);
QByteArray nvccLauncher(const QString& toolchain);

// The files that set an environment up for the lockfile's toolchain, by path. If that has no nvcc, they have no value:
// these are the files to remove.
QMap<QString, std::optional<QByteArray>> compilerHookFor(const Environment& environment, const Lockfile& lock);

} // namespace gearcheck
