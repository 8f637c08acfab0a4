#include "app/gpu/Library.h"

#include "core/util/JsonIo.h"

#include <iostream>

namespace gearcheck::gpu {

Library::Library(platform::DriverLibrary which) : m_which(which), m_library(platform::loadDriverLibrary(which)) {}

CallFailed Library::failure(const char* name, int code) const
{
    if (!m_library.handle)
        return {code, m_library.error};
    if (code == notCallable)
        return {code, QString("%1: not exported").arg(name)};
    const char* words = nullptr;
    if (m_which == platform::DriverLibrary::Cuda)
        tryCall("cuGetErrorName", code, &words);
    else if (void* errorString = platform::findSymbol(m_library, "nvmlErrorString"))
        words = reinterpret_cast<const char* (*)(int)>(errorString)(code);
    return {code, QString("%1: error %2 %3").arg(name, QString::number(code), words).trimmed()};
}

void report(const Json& fields)
{
    std::cout << '\n' << dumpJson(fields).toStdString() << '\n' << std::flush;
}

} // namespace gearcheck::gpu
