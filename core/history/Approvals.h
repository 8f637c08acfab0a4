#pragma once

#include "core/history/History.h"

// The environments whose programs Gearcheck may run without asking: those the user has installed into or tested.
namespace gearcheck {

// Returns a finding if the approval could not be stored, which must not fail a test.
Findings approve(const Environment& environment, const Task& task);

// False for a different environment that has since taken the approved one's path. Where no approval is stored, a test
// in the history counts, if the environment is older than that test.
bool isApproved(const Environment& environment, const History& history, const Task& task);

} // namespace gearcheck
