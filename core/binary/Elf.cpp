#include "core/binary/Binary.h"

#include <vector>

namespace gearcheck::binary {
namespace {

struct Segment {
    quint64 address = 0;
    Span inFile;
};

// patchelf moves tables, so addresses are mapped through the segments, as the loader does.
quint64 offsetOfAddress(const QList<Segment>& loaded, quint64 address)
{
    for (const Segment& segment : loaded) {
        if (address >= segment.address && address - segment.address < segment.inFile.size)
            return segment.inFile.offset + (address - segment.address);
    }
    throw Malformed("a table lies in no segment");
}

void readDynamicTable(Reader& file, Span table, const QList<Segment>& loaded, Headers& headers)
{
    enum Tag : quint64 { End = 0, Needed = 1, Names = 5, NamesSize = 10, Soname = 14, Rpath = 15, Runpath = 29 };
    constexpr quint64 longestRunPath = 1 << 18;
    const QByteArray entries = file.bytes(table);
    QList<std::pair<quint64, quint64>> named;
    Span& names = headers.symbolNames;
    for (quint64 at = 0; at + 16 <= table.size && numberAt<quint64>(entries, at) != End; at += 16) {
        const auto tag = numberAt<quint64>(entries, at);
        const auto value = numberAt<quint64>(entries, at + 8);
        if (tag == Names)
            names.offset = offsetOfAddress(loaded, value);
        else if (tag == NamesSize)
            names.size = value;
        else if (tag == Needed || tag == Soname || tag == Rpath || tag == Runpath)
            named.emplace_back(tag, value);
    }
    file.check(names);
    for (const auto& [tag, offset] : named) {
        if (offset >= names.size)
            throw Malformed("a name lies outside its table");
        const bool isPath = tag == Rpath || tag == Runpath;
        const QString text = QString::fromUtf8(file.text(names.offset + offset, isPath ? longestRunPath : 4096));
        if (isPath)
            (tag == Rpath ? headers.rpath : headers.runpath) = text.split(':', Qt::SkipEmptyParts);
        else if (tag == Soname)
            headers.soname = text;
        else
            headers.needs << text;
    }
}

void readSegments(Reader& file, QByteArrayView header, Headers& headers)
{
    constexpr quint64 entrySize = 56;
    constexpr quint32 loadType = 1;
    constexpr quint32 dynamicType = 2;
    const quint64 count = numberAt<quint16>(header, 56);
    const QByteArray table = file.bytes({numberAt<quint64>(header, 32), count * entrySize});
    QList<Segment> loaded;
    Span dynamic;
    for (quint64 at = 0; at < count * entrySize; at += entrySize) {
        const auto type = numberAt<quint32>(table, at);
        const Span inFile{numberAt<quint64>(table, at + 8), numberAt<quint64>(table, at + 32)};
        if (type == dynamicType)
            dynamic = inFile;
        if (type == loadType && inFile.size > 0) {
            file.check(inFile);
            loaded << Segment{numberAt<quint64>(table, at + 16), inFile};
        }
    }
    readDynamicTable(file, dynamic, loaded, headers);
}

void readElfSections(Reader& file, QByteArrayView header, Headers& headers)
{
    constexpr quint64 entrySize = 64;
    constexpr quint32 noBitsType = 8;
    constexpr quint32 dynamicSymbolsType = 11;
    const quint64 count = numberAt<quint16>(header, 60);
    if (count == 0)
        return;
    const QByteArray table = file.bytes({numberAt<quint64>(header, 40), count * entrySize});
    const auto spanAt = [&](quint64 at) {
        return Span{numberAt<quint64>(table, at + 24), numberAt<quint64>(table, at + 32)};
    };
    const QByteArray names = file.bytes(spanAt(numberAt<quint16>(header, 62) * entrySize));
    for (quint64 at = 0; at < count * entrySize; at += entrySize) {
        const auto type = numberAt<quint32>(table, at + 4);
        const QByteArrayView name = textAt(names, numberAt<quint32>(table, at));
        if (type == dynamicSymbolsType)
            headers.symbols = spanAt(at);
        else if (name == ".nv_fatbin" && type != noBitsType)
            headers.gpuCode << spanAt(at);
        else if (name == ".rodata" && type != noBitsType)
            headers.constants = spanAt(at);
        if ((name == ".rodata" || name == ".lrodata" || name == ".data") && type != noBitsType)
            headers.data << spanAt(at);
    }
}

} // namespace

Headers readElf(Reader& file)
{
    constexpr quint16 littleEndian64 = 0x0102;
    constexpr quint16 amd64 = 62;
    const QByteArray header = file.bytes({0, 64});
    Headers headers;
    const bool readable = numberAt<quint16>(header, 4) == littleEndian64;
    headers.x64 = readable && numberAt<quint16>(header, 18) == amd64;
    if (readable) {
        readSegments(file, header, headers);
        readElfSections(file, header, headers);
    }
    return headers;
}

// TensorFlow's symbol names exceed 64 MB, so they are read in file order through a sliding buffer.
void visitElfSymbols(Reader& file, const Headers& headers, const SymbolVisitor& visit)
{
    constexpr quint64 entrySize = 24;
    constexpr quint64 stride = 1 << 20;
    constexpr quint64 longestName = 1 << 18;
    constexpr unsigned weakBinding = 2;
    const Span& names = headers.symbolNames;
    const QByteArray table = file.bytes(headers.symbols);
    std::vector<std::pair<quint32, bool>> symbols; // the name's offset, and whether it is imported
    for (quint64 at = entrySize; at + entrySize <= headers.symbols.size; at += entrySize) {
        const bool imported = numberAt<quint16>(table, at + 6) == 0;
        if (!imported || numberAt<quint8>(table, at + 4) >> 4U != weakBinding)
            symbols.emplace_back(numberAt<quint32>(table, at), imported);
    }
    std::ranges::sort(symbols);
    // Names may share suffixes, but no linker points every symbol at one long string. The budget stops such files.
    auto budget = static_cast<qint64>(names.size * 8 + 4096);
    QByteArray window;
    quint64 start = 0;
    for (const auto& [offset, imported] : symbols) {
        if (offset >= names.size)
            throw Malformed("a name lies outside its table");
        if (window.isEmpty() || offset - start >= stride) {
            start = offset;
            window = file.bytes({names.offset + start, std::min(stride + longestName, names.size - start)});
        }
        const QByteArrayView name = textAt(window, offset - start);
        budget -= name.size();
        if (budget < 0)
            throw Malformed("its symbols repeat themselves");
        visit({name, imported});
    }
}

} // namespace gearcheck::binary
