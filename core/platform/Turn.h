#pragma once

#include "core/platform/InstallPlatform.h"
#include "core/util/Task.h"

#include <optional>

namespace gearcheck::platform {

// Waits for a NamedLock, and holds it.
class Turn {
public:
    Turn(const QString& name, const Task& task)
    {
        while (!m_lock.emplace(name).isHeld())
            task.pause(std::chrono::milliseconds(100));
    }

private:
    std::optional<NamedLock> m_lock;
};

} // namespace gearcheck::platform
