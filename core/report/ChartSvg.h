#pragma once

#include "core/smoke/Charts.h"

namespace gearcheck {

// Renders a chart for a web page. Text inherits the page's colour, so it is legible in dark mode too.
QString asSvg(const Chart& chart);

} // namespace gearcheck
