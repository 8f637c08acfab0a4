#pragma once

#include "core/plan/Candidates.h"

namespace gearcheck {

// A GPU package's entries go back only so far. Returns the request with each package that needs an earlier release left
// to the resolver: because PyTorch is held below all its entries, or because none of them runs on this machine or
// Python. No value if there is no such package.
std::optional<ParsedRequest> withOlderReleases(const PlanningContext& context);

} // namespace gearcheck
