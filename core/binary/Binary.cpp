#include "core/binary/Binary.h"

#include "core/binary/FatBinary.h"

#include <QByteArrayMatcher>

namespace gearcheck::binary {

Headers readHeaders(Reader& file)
{
    const QByteArray start = file.bytesUpTo({0, 4});
    if (start == "\177ELF")
        return readElf(file);
    if (start.startsWith("MZ"))
        return readPe(file);
    if (isFatBinary(start))
        return {.format = Format::FatBinary, .gpuCode = {{0, file.size()}}};
    throw Malformed("it is not an ELF, PE or CUDA fat binary file");
}

void visitSymbols(Reader& file, const Headers& headers, const SymbolVisitor& visit)
{
    if (headers.format == Format::Pe)
        visitPeSymbols(file, visit);
    else
        visitElfSymbols(file, headers, visit);
}

QString textAfter(Reader& file, const Headers& headers, QByteArrayView marker)
{
    constexpr quint64 stride = 1 << 18;
    constexpr qsizetype longest = 200;
    const QByteArrayMatcher matcher(marker);
    const Span& constants = headers.constants;
    const auto overlap = static_cast<quint64>(marker.size());
    for (quint64 at = 0; at < constants.size; at += stride) {
        const qsizetype found =
            matcher.indexIn(file.bytes({constants.offset + at, std::min(stride + overlap, constants.size - at)}));
        if (found < 0)
            continue;
        const QByteArray rest =
            file.bytesUpTo({constants.offset + at + static_cast<quint64>(found) + overlap, longest});
        return QString::fromLatin1(rest.split('\0').first().split('\n').first());
    }
    return {};
}

} // namespace gearcheck::binary
