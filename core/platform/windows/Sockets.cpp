#include "core/platform/InstallPlatform.h"

namespace gearcheck::platform {

// Windows auto-tunes the receive buffer, and a fixed size would turn that off.
void limitReceiveBuffer(qintptr /*socket*/) {}

} // namespace gearcheck::platform
