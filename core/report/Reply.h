#pragma once

#include "core/explain/Explanation.h"

namespace gearcheck {

// Markdown for a maintainer to post, without names and credentials.
QString asReply(const Explanation& explanation, const Log& log);

} // namespace gearcheck
