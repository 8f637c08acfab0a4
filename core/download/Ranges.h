#pragma once

#include "core/download/Download.h"

namespace gearcheck {

// With neither a hash nor a validator, nothing would show that the bytes of several responses belong together.
bool canJoin(const RemoteFile& file, const PartialFile& partial);

// Fetches a file of known size range by range, over as many connections as make it faster. It returns early, and
// reports nothing, once even one connection fails: the caller's plain download retries, verifies and names the cause.
void downloadInRanges(const RemoteFile& file, PartialFile& partial, const Network& network, const RetryPolicy& policy,
                      const SizeCallback& onSize, const Task& task);

} // namespace gearcheck
