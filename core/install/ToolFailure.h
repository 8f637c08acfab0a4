#pragma once

#include "core/download/Downloader.h"
#include "core/install/Lock.h"
#include "core/system/Process.h"

namespace gearcheck {

// Names the cause of a failed run of uv or micromamba from what the tool said. `folder` is where it was writing.
Failure explainToolFailure(const ProcessResult& result, const QString& said, const QString& folder);

// Throws a Failure if uv or micromamba cannot be started.
void requireToolStarts(const QString& name, const Task& task);

// Runs a step up to four times, while it fails as if a virus scanner held its new files.
void outlastingScanner(const std::function<void(bool again)>& step, const Task& task);

// For a failure to unpack these packages. One that the tool could not read leaves the cache, so that it is fetched
// anew.
Failure discardingDamaged(const Failure& failure, const QList<LockedPackage>& packages, const Downloader& files);

} // namespace gearcheck
