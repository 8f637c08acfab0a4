#include "core/platform/Files.h"
#include "core/platform/InstallPlatform.h"

#include <sys/socket.h>

namespace gearcheck::platform {

// Newer kernels let the buffer grow to 32 MB. Older ones stop at 6 MB, and would cut this request to far less.
void limitReceiveBuffer(qintptr socket)
{
    constexpr int asked = 4 << 20; // the kernel doubles it
    if (readText("/proc/sys/net/core/rmem_max").toLongLong() >= asked)
        setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_RCVBUF, &asked, sizeof asked);
}

} // namespace gearcheck::platform
