#include "core/binary/Inspection.h"
#include "core/binary/LoaderCache.h"
#include "core/binary/PtxText.h"

#include <QBuffer>

using namespace gearcheck::binary;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    QByteArray bytes = QByteArray::fromRawData(data, static_cast<qsizetype>(size));
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    abiOfSymbol(bytes);
    targetInPtx(bytes, true);
    try {
        if (bytes.startsWith("glibc")) {
            readLoaderCache(bytes);
        } else {
            Reader reader(buffer);
            const Headers headers = inspect(reader).headers;
            textAfter(reader, headers, "release ");
            visitSymbols(reader, headers, [](const Symbol& symbol) { scopeOf(symbol.name); });
        }
    } catch (const Malformed&) {
        return 0;
    }
    return 0;
}
