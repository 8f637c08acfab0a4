#pragma once

#include "core/download/Downloader.h"
#include "core/lockfile/Lockfile.h"
#include "core/platform/Process.h"

namespace gearcheck {

// Works out why uv or micromamba failed, from its output. `folder` is where it was writing.
Failure explainToolFailure(const ProcessResult& result, const QString& said, const QString& folder);

// Throws a Failure if uv or micromamba cannot be started.
void requireToolStarts(const QString& name, const Task& task);

// Runs a step up to four times, while it fails as if a virus scanner held its new files.
void retryWhileScanned(const std::function<void(bool again)>& step, const Task& task);

// Handles a failure to unpack these packages. A file that the tool could not read is dropped from the cache, so that
// it is downloaded again.
Failure discardingDamaged(const Failure& failure, const QList<LockedPackage>& packages, const Downloader& files);

} // namespace gearcheck
