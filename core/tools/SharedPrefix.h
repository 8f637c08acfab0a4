#pragma once

#include "core/download/Downloader.h"
#include "core/lockfile/Lockfile.h"

// Folders of conda packages that Gearcheck keeps for many environments to use: its Pythons and compilers.
namespace gearcheck::sharedPrefix {

// No value unless the folder is complete.
std::optional<QList<LockedPackage>> packagesIn(const QString& prefix);

// The packages' files refer to `home`, the folder's final location. No package's script runs. `finish` runs before the
// folder is marked as complete.
void make(const QString& prefix, const QString& home, const QList<LockedPackage>& packages,
          const Downloader& downloader, const Task& task, const std::function<void()>& finish = {});

QString digestOf(const QList<LockedPackage>& packages);

} // namespace gearcheck::sharedPrefix
