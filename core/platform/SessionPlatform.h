#pragma once

#include "core/platform/Process.h"

// The part of the platform layer for the user's desktop session and power state.
namespace gearcheck::platform {

bool isOnBattery();
bool hasAvx2(); // and fused multiply-add
bool prefersDark();

// Wraps the command to run after the environment's activation scripts. May write a file in the working folder.
Command afterActivationScripts(Command command, const QString& prefix, bool conda);

bool startsAtLogOn();
void startAtLogOn(const QString& program, const QString& option); // an empty program turns it off. Throws a Failure

} // namespace gearcheck::platform
