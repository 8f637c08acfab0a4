#pragma once

#include "core/download/Downloader.h"
#include "core/install/Lock.h"
#include "core/system/Process.h"

namespace gearcheck {

// Names the cause of a failed run of uv or micromamba from what the tool said. `folder` is where it was writing.
Failure explainToolFailure(const ProcessResult& result, const QString& said, const QString& folder);

// For a failure to unpack these packages. One that the tool could not read leaves the cache, so that it is fetched
// anew.
Failure discardingDamaged(const Failure& failure, const QList<LockedPackage>& packages, const Downloader& files);

} // namespace gearcheck
