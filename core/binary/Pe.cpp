#include "core/binary/Binary.h"

#include <vector>

namespace gearcheck::binary {
namespace {

class PeFile {
public:
    explicit PeFile(Reader& file) : m_file(file) {}

    Headers read();
    void visitImports(const SymbolVisitor& visit);
    void visitExports(const SymbolVisitor& visit);

private:
    struct Section {
        quint64 address = 0;
        Span inFile;
    };

    void readSections(Span table);
    quint64 offsetOf(quint64 address) const;
    QStringList importedNames(quint32 address, quint64 entrySize, quint64 nameField);
    Version fileVersion(quint32 resourcesAddress);

    Reader& m_file;
    Headers m_headers{Format::Pe};
    QList<Section> m_sections;
    quint32 m_imports = 0;
    quint32 m_exports = 0;
};

constexpr quint64 peSectionSize = 40;

void PeFile::readSections(Span table)
{
    const QByteArray entries = m_file.bytes(table);
    for (quint64 at = 0; at < table.size; at += peSectionSize) {
        // The size in the file is rounded up, and the size in memory includes what is not stored.
        const Span inFile{numberAt<quint32>(entries, at + 20),
                          std::min(numberAt<quint32>(entries, at + 8), numberAt<quint32>(entries, at + 16))};
        if (inFile.size == 0)
            continue;
        m_file.check(inFile);
        m_sections << Section{numberAt<quint32>(entries, at + 12), inFile};
        const QByteArray name = entries.mid(static_cast<qsizetype>(at), 8);
        if (name == ".nv_fatb") // names have eight characters
            m_headers.gpuCode << inFile;
        else if (name.startsWith(".rdata"))
            m_headers.constants = inFile;
        if (name.startsWith(".rdata") || name.startsWith(".data"))
            m_headers.data << inFile;
    }
}

quint64 PeFile::offsetOf(quint64 address) const
{
    for (const Section& section : m_sections) {
        if (address >= section.address && address - section.address < section.inFile.size)
            return section.inFile.offset + (address - section.address);
    }
    throw Malformed("a table lies in no section");
}

QStringList PeFile::importedNames(quint32 address, quint64 entrySize, quint64 nameField)
{
    constexpr qsizetype mostImports = 4096;
    QStringList names;
    if (address == 0)
        return names;
    for (quint64 at = offsetOf(address); names.size() < mostImports; at += entrySize) {
        const auto name = numberAt<quint32>(m_file.bytes({at, entrySize}), nameField);
        if (name == 0)
            return names;
        names << QString::fromLatin1(m_file.text(offsetOf(name)));
    }
    throw Malformed("its imports have no end");
}

// Imports by ordinal have no name, and are skipped.
void PeFile::visitImports(const SymbolVisitor& visit)
{
    constexpr quint64 entrySize = 20;
    constexpr quint64 hintSize = 2;
    constexpr quint64 longestName = 1 << 16;
    for (qsizetype at = 0; m_headers.x64 && at < m_headers.needs.size(); ++at) {
        const QByteArray library = m_headers.needs[at].toLatin1();
        const QByteArray entry = m_file.bytes({offsetOf(m_imports) + static_cast<quint64>(at) * entrySize, entrySize});
        // Without a lookup table, the address table holds the same until the file is loaded.
        const auto lookups = numberAt<quint32>(entry, numberAt<quint32>(entry, 0) != 0 ? 0 : 16);
        for (quint64 place = offsetOf(lookups);; place += 8) {
            const auto lookup = numberAt<quint64>(m_file.bytes({place, 8}), 0);
            if (lookup == 0)
                break;
            if (lookup >> 63U == 0)
                visit({m_file.text(offsetOf(lookup) + hintSize, longestName), true, library});
        }
    }
}

// Linkers store the names contiguously, so they are read through a sliding buffer.
void PeFile::visitExports(const SymbolVisitor& visit)
{
    constexpr quint64 stride = 1 << 20;
    constexpr quint64 longestName = 1 << 16;
    const QByteArray directory = m_exports == 0 ? QByteArray(40, 0) : m_file.bytes({offsetOf(m_exports), 40});
    const quint64 count = numberAt<quint32>(directory, 24);
    if (count == 0)
        return;
    const QByteArray addresses = m_file.bytes({offsetOf(numberAt<quint32>(directory, 32)), count * 4});
    std::vector<quint64> offsets(count);
    for (quint64 at = 0; at < count; ++at)
        offsets[at] = offsetOf(numberAt<quint32>(addresses, at * 4));
    std::ranges::sort(offsets);
    QByteArray window;
    quint64 start = 0;
    quint64 end = 0;
    for (const quint64 offset : offsets) {
        if (offset < end)
            throw Malformed("its symbols repeat themselves");
        if (window.isEmpty() || offset - start >= stride) {
            start = offset;
            window = m_file.bytesUpTo({start, stride + longestName});
        }
        const QByteArrayView name = textAt(window, offset - start);
        end = offset + static_cast<quint64>(name.size());
        visit({name});
    }
}

// Resources are a tree of type, name and language. The first name and language will do.
Version PeFile::fileVersion(quint32 resourcesAddress)
{
    constexpr quint32 versionType = 16;
    constexpr quint32 offsetBits = 0x7fffffff;
    constexpr quint32 fixedInfoSignature = 0xfeef04bd;
    if (resourcesAddress == 0)
        return {};
    const quint64 root = offsetOf(resourcesAddress);
    quint64 node = root;
    for (int level = 0; level < 3; ++level) {
        const QByteArray folder = m_file.bytes({node, 16});
        const quint64 count = quint64(numberAt<quint16>(folder, 12)) + numberAt<quint16>(folder, 14);
        const QByteArray entries = m_file.bytes({node + 16, count * 8});
        quint64 chosen = 0;
        while (level == 0 && chosen < count && numberAt<quint32>(entries, chosen * 8) != versionType)
            ++chosen;
        if (chosen == count)
            return {};
        node = root + (numberAt<quint32>(entries, chosen * 8 + 4) & offsetBits);
    }
    const QByteArray info = m_file.bytes({offsetOf(numberAt<quint32>(m_file.bytes({node, 4}), 0)), 56});
    if (numberAt<quint32>(info, 40) != fixedInfoSignature)
        return {};
    QStringList parts;
    for (const quint64 at : {50U, 48U, 54U, 52U})
        parts << QString::number(numberAt<quint16>(info, at));
    return Version(parts.join('.'));
}

Headers PeFile::read()
{
    constexpr quint16 amd64 = 0x8664;
    constexpr quint16 magic64 = 0x20b;
    constexpr quint64 fileHeaderSize = 24;
    constexpr quint64 mostSections = 256;
    enum Directory : quint32 { Exports = 0, Imports = 1, Resources = 2, DelayedImports = 13 };

    const quint64 start = numberAt<quint32>(m_file.bytes({0, 64}), 60);
    const QByteArray header = m_file.bytes({start, fileHeaderSize});
    const quint64 sectionCount = numberAt<quint16>(header, 6);
    if (!header.startsWith(QByteArrayView("PE\0\0", 4)) || sectionCount > mostSections)
        throw Malformed("it has no PE header");
    m_headers.x64 = numberAt<quint16>(header, 4) == amd64;
    const quint64 optionalSize = numberAt<quint16>(header, 20);
    const QByteArray optional = m_file.bytes({start + fileHeaderSize, optionalSize});
    readSections({start + fileHeaderSize + optionalSize, sectionCount * peSectionSize});

    const quint64 directories = numberAt<quint16>(optional, 0) == magic64 ? 112 : 96;
    const auto addressOf = [&](Directory directory) {
        const bool present = directory < numberAt<quint32>(optional, directories - 4);
        return present ? numberAt<quint32>(optional, directories + quint64(directory) * 8) : 0;
    };
    m_imports = addressOf(Imports);
    m_exports = addressOf(Exports);
    m_headers.needs = importedNames(m_imports, 20, 12);
    m_headers.delayedNeeds = importedNames(addressOf(DelayedImports), 32, 4);
    m_headers.fileVersion = fileVersion(addressOf(Resources));
    return m_headers;
}

} // namespace

Headers readPe(Reader& file)
{
    return PeFile(file).read();
}

void visitPeSymbols(Reader& file, const SymbolVisitor& visit)
{
    PeFile pe(file);
    pe.read();
    pe.visitImports(visit);
    pe.visitExports(visit);
}

} // namespace gearcheck::binary
