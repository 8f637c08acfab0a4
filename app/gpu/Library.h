#pragma once

#include "core/platform/Platform.h"

#include <exception>

namespace gearcheck::gpu {

struct CallFailed : std::exception {
    CallFailed(int errorCode, QString description) : code(errorCode), text(std::move(description)) {}

    int code;
    QString text;
};

// One of NVIDIA's libraries, called by exported name. Their functions all return an int, and 0 is success.
// Arguments must have the exact types of NVIDIA's prototypes, since no header checks them.
class Library {
public:
    explicit Library(platform::DriverLibrary which);

    bool isAbsent() const { return m_library.absent; }

    template <class... Arguments>
    int tryCall(const char* name, Arguments... arguments) const
    {
        void* function = m_library.handle ? platform::findSymbol(m_library, name) : nullptr;
        return function ? reinterpret_cast<int (*)(Arguments...)>(function)(arguments...) : notCallable;
    }

    template <class... Arguments>
    void call(const char* name, Arguments... arguments) const
    {
        if (const int code = tryCall(name, arguments...); code != 0)
            throw failure(name, code);
    }

    CallFailed failure(const char* name, int code) const;

private:
    static constexpr int notCallable = -1;

    platform::DriverLibrary m_which;
    platform::LoadedLibrary m_library;
};

// Prints one line of the report at once, since the next call may never return.
void report(const Json& fields);

} // namespace gearcheck::gpu
