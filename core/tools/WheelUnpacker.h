#pragma once

#include "core/download/Downloader.h"
#include "core/lockfile/Lockfile.h"

namespace gearcheck {

// The package of a wheel's dist-info folder, whose name may have hyphens where it should have underscores.
QString packageOfDistInfo(const QString& folder);

// Has uv unpack wheels, and moves them into the store. `folder` holds each wheel under its file name.
void unpackIntoStore(const QList<LockedPackage>& wheels, const QString& folder, const QString& interpreter,
                     const Downloader& files, const Task& task);

} // namespace gearcheck
