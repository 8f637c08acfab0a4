#pragma once

#include "core/history/Record.h"
#include "core/smoke/Charts.h"

namespace gearcheck {

// Charts a GPU's arithmetic speed in its latest steady tests, one point per day and driver, marking driver changes.
// The records come newest first.
std::optional<Chart> trendOf(const QString& card, const QList<Record>& records);

} // namespace gearcheck
