#pragma once

#include "core/download/PartialFile.h"
#include "core/download/RemoteFile.h"
#include "core/download/Transfer.h"

namespace gearcheck {

struct RetryPolicy {
    int maxTriesWithoutProgress = 8;
    std::chrono::milliseconds firstPause{500}; // it doubles, up to half a minute
    std::chrono::seconds stallLimit{30};
    qint64 maxBytesIfSizeUnknown = 8'000'000'000; // for a file whose size was not known at the review
};

// Downloads or resumes one file. On return `partial` holds all of it, and matches the expected hash if there is one.
// A file that is larger than its listed size is refused.
void download(const RemoteFile& file, PartialFile& partial, const Network& network, const RetryPolicy& policy,
              const std::function<void(qint64)>& onSize, const Task& task);

} // namespace gearcheck
