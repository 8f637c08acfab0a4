#pragma once

#include "core/setup/SetupRequest.h"

namespace gearcheck {

// Whether `next` uses as many GPUs and keeps as many of a project's lines, and needs no more consent and no conda.
bool asksNoMore(const Plan& next, const Plan& first);

// Returns `next`, plus whatever a repair added to `first`.
Plan withRepairsOf(const Plan& first, Plan next);

// Calls `resolve` with the plan. While the index lacks a planned build, it tries the request's next set that uses the
// same GPUs. Returns a finding if it fell back; if no such set resolves, it throws the first Failure.
Findings resolveFirstOnIndex(const Plan& plan, SetupRequest request, const Machine& machine,
                             const std::function<void(const Plan&)>& resolve);

} // namespace gearcheck
