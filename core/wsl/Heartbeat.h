#pragma once

#include "core/util/Json.h"

#include <memory>
#include <stop_token>

namespace gearcheck::wsl {

// The Linux end of a Client. It reads a request from standard input, and then heartbeats.
class Heartbeat {
public:
    explicit Heartbeat(const std::stop_token& interruption);

    // Throws a Failure if no request arrives. Afterwards, end of input or a long silence triggers stop().
    Json takeRequest();
    std::stop_token stop() const { return m_stop.get_token(); }

private:
    std::stop_source m_stop;
    std::stop_callback<std::function<void()>> m_onInterruption;
};

} // namespace gearcheck::wsl
