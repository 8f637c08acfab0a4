#pragma once

#include "app/cli/Console.h"

namespace gearcheck::cli {

// Runs gearcheck-cli with these arguments, the program's name first.
ExitStatus run(const QStringList& arguments, std::ostream& output, std::ostream& errors, const std::stop_token& stop);

} // namespace gearcheck::cli
