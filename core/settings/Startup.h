#pragma once

namespace gearcheck {

// What the wizard and the command line do first: set up the console, the log file and the language.
void startUp();

} // namespace gearcheck
