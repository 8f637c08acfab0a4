#pragma once

#include "core/workflow/SetUp.h"

namespace gearcheck {

// Calls `resolve` with the plan. While the index lacks a planned build, it goes on to the order's next set that uses
// the same cards. Returns the finding that says so, if it did; with no such set it throws the first Failure.
Findings resolveFirstOnIndex(const Plan& plan, Order order, const Machine& machine,
                             const std::function<void(const Plan&)>& resolve);

// The review's plan may so be another than the one given.
Review reviewOrder(const Plan& plan, const Order& order, const Machine& machine, const Target& target,
                   const Sources& sources, const Task& task);

} // namespace gearcheck
