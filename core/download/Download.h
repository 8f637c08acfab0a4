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
    qint64 smallestSplitFile = 64 << 20;          // from this size on, a file may come over several connections
    qint64 smallestRange = 4 << 20;
    std::chrono::milliseconds speedWindow{1000}; // for how long each number of connections is measured
};

constexpr std::chrono::minutes longestRetryAfter(10);

// Takes how many bytes of one file have arrived, and returns how many of all the files that share the line.
using SizeCallback = std::function<qint64(qint64)>;

// Downloads or resumes one file. On return `partial` holds all of it, and matches the expected hash if there is one.
// A file that is larger than its listed size is refused.
void download(const RemoteFile& file, PartialFile& partial, const Network& network, const RetryPolicy& policy,
              const SizeCallback& onSize, const Task& task);

} // namespace gearcheck
