#pragma once

#include "core/download/Downloader.h"
#include "core/lockfile/Lockfile.h"
#include "core/platform/InstallPlatform.h"

// Folders of conda packages that Gearcheck keeps for many environments to use: its Pythons and compilers.
namespace gearcheck::sharedPrefix {

// No value unless the folder is complete.
std::optional<QList<LockedPackage>> packagesIn(const QString& prefix);

// The packages' files refer to `home`, the folder's final location. No package's script runs. `finish` runs before the
// folder is marked as complete.
void make(const QString& prefix, const QString& home, const QList<LockedPackage>& packages,
          const Downloader& downloader, const Task& task, const std::function<void()>& finish = {});

QString digestOf(const QList<LockedPackage>& packages);

// Returns when `turn` holds the lock for this folder.
void waitForTurn(std::optional<platform::NamedLock>& turn, const QString& prefix, const Task& task);

} // namespace gearcheck::sharedPrefix
