#pragma once

#include "app/cli/Context.h"
#include "core/setup/ReviewedAction.h"

namespace gearcheck::cli {

// Shows what an undo, restore or removal would do, asks, and carries it out.
ExitStatus showAndCarryOut(const Context& context, const ReviewedAction& reviewed);

} // namespace gearcheck::cli
