#pragma once

#include "core/binary/Binary.h"
#include "core/platform/Files.h"

#include <QFile>

namespace gearcheck::binary {

// Calls read(Reader&, const Headers&) on a file that a probe found. No value if it is damaged or cannot be opened.
template <class Read>
auto peek(const QString& path, const Read& read) -> std::optional<std::invoke_result_t<Read, Reader&, const Headers&>>
{
    QFile file(path);
    if (!openForProbe(file))
        return std::nullopt;
    try {
        Reader reader(file);
        return read(reader, readHeaders(reader));
    } catch (const Malformed&) {
        return std::nullopt;
    }
}

inline std::optional<Headers> peekHeaders(const QString& path)
{
    return peek(path, [](Reader&, const Headers& headers) { return headers; });
}

} // namespace gearcheck::binary
