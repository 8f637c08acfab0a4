#include "tests/support/Binaries.h"

#include "core/platform/Files.h"
#include "tests/support/Sandbox.h"

#include <QFileInfo>

namespace gearcheck::tests {
namespace {

struct Field {
    int width;
    qint64 value;
};

QByteArray packed(std::initializer_list<Field> fields)
{
    QByteArray bytes;
    for (const auto& [width, value] : fields) {
        for (int byte = 0; byte < width; ++byte)
            bytes +=
                static_cast<char>(byte < 8 ? static_cast<quint64>(value) >> (8U * static_cast<unsigned>(byte)) : 0);
    }
    return bytes;
}

// Appends at an aligned offset, which it returns.
qint64 place(QByteArray& file, const QByteArray& bytes)
{
    file += QByteArray(-file.size() & 7, 0);
    return std::exchange(file, file + bytes).size();
}

qint64 addName(QByteArray& table, const QByteArray& name)
{
    return std::exchange(table, table + name + '\0').size();
}

QByteArray fatEntry(const QByteArray& spec, const QByteArray& payload = "payload!", int flags = 0x11)
{
    const QByteArrayList isa = spec.split('/').value(1).split('.');
    QByteArray number = spec.split('/').first().split('_').last();
    const int suffix = (number.endsWith('a') ? 1 << 20 : 0) | (number.endsWith('f') ? 1 << 21 : 0);
    number.chop(suffix == 0 ? 0 : 1);
    return packed({{2, spec.startsWith("sm_") ? 2 : 1},
                   {2, 0x101},
                   {4, 64},
                   {16, payload.size()},
                   {2, isa.value(1).toInt()},
                   {2, isa.value(0).toInt()},
                   {12, number.toInt()},
                   {24, flags | suffix}}) +
           payload;
}

QByteArray fatContainer(const QByteArray& entries)
{
    return packed({{4, 0xba55ed50}, {2, 1}, {2, 16}, {8, entries.size()}}) + entries;
}

// Appends a table of addresses of names, each with `prefix` before it, and returns the table's own address.
qint64 placeNames(QByteArray& data, qint64 address, const QByteArrayList& names, const QByteArray& prefix, int width)
{
    QByteArray table;
    for (const QByteArray& name : names)
        table += packed({{width, address + addName(data, prefix + name)}});
    return address + place(data, table + QByteArray(8, 0));
}

QByteArray versionResource(qint64 address, const QList<quint16>& parts)
{
    constexpr qint64 subfolder = 0x80000000;
    const auto folder = [](qint64 id, qint64 next) { return packed({{14, 0}, {2, 1}, {4, id}, {4, next}}); };
    return folder(16, subfolder | 24) + folder(1, subfolder | 48) + folder(1033, 72) +
           packed({{4, address + 88}, {12, 92}}) +
           packed(
               {{40, 0}, {4, 0xfeef04bd}, {4, 0x10000}, {2, parts[1]}, {2, parts[0]}, {2, parts[3]}, {38, parts[2]}});
}

} // namespace

QByteArray fatBinary(const QByteArrayList& containers)
{
    QByteArray section;
    for (const QByteArray& targets : containers) {
        QByteArray entries;
        for (const QByteArray& target : targets.split(' '))
            entries += fatEntry(target);
        section += fatContainer(entries) + QByteArray(8, 0);
    }
    return section;
}

QByteArray ptxContainer(const QByteArray& payload, bool lz4)
{
    return fatContainer(fatEntry("compute_90", payload + QByteArray(-payload.size() & 7, 0), lz4 ? 0x2011 : 0x11));
}

QByteArray elfFile(const LibrarySpec& spec)
{
    QByteArray names(1, 0);
    QByteArray dynamic;
    for (const QByteArray& name : spec.needs)
        dynamic += packed({{8, 1}, {8, addName(names, name)}});
    for (const auto& [tag, text] : {std::pair{14, spec.soname}, {15, spec.rpath}, {29, spec.runpath}}) {
        if (!text.isEmpty())
            dynamic += packed({{8, tag}, {8, addName(names, text)}});
    }
    QByteArray symbols(24, 0);
    for (const QByteArray& name : spec.imports + spec.exports)
        symbols += packed({{4, addName(names, name)}, {2, 0x12}, {18, spec.exports.contains(name) ? 1 : 0}});

    QByteArray file(64 + 2 * 56, 0);
    constexpr qint64 base = 0x400000; // so that addresses differ from offsets
    dynamic += packed({{8, 5}, {8, base + place(file, names)}, {8, 10}, {8, names.size()}, {16, 0}});
    const qint64 dynamicAt = place(file, dynamic);
    const QByteArray sectionNames("\0.dynsym\0.nv_fatbin\0.rodata\0", 28);
    QByteArray sections(64, 0);
    for (const auto& [name, type, bytes] :
         {std::tuple{0, 3, sectionNames}, {1, 11, symbols}, {9, 1, fatBinary(spec.gpuCode)}, {20, 1, spec.constants}})
        sections += packed({{4, name}, {20, type}, {8, place(file, bytes)}, {32, bytes.size()}});
    const qint64 sectionsAt = place(file, sections);
    const QByteArray headers = "\177ELF" +
                               packed({{12, 0x010102},
                                       {2, 3},
                                       {2, 62},
                                       {12, 1},
                                       {8, 64},
                                       {12, sectionsAt},
                                       {2, 64},
                                       {2, 56},
                                       {2, 2},
                                       {2, 64},
                                       {2, 5},
                                       {2, 1}}) +
                               packed({{16, 1}, {16, base}, {24, sectionsAt}}) +
                               packed({{8, 2}, {24, dynamicAt}, {24, dynamic.size()}});
    return file.replace(0, headers.size(), headers);
}

QByteArray peFile(const LibrarySpec& spec)
{
    constexpr qint64 address = 0x1000;
    constexpr qint64 headersSize = 512;
    QByteArray data = spec.constants + QByteArray(8, 0);
    QByteArray imports;
    for (const QByteArray& name : spec.needs) {
        const QByteArrayList taken = name == spec.needs.last() ? spec.imports : QByteArrayList();
        imports +=
            packed({{12, placeNames(data, address, taken, QByteArray(2, 0), 8)}, {8, address + addName(data, name)}});
    }
    const qint64 exportedNames = placeNames(data, address, spec.exports, {}, 4);
    const qint64 exportsAt = address + place(data, packed({{24, 0}, {8, spec.exports.size()}, {8, exportedNames}}));
    const qint64 importsAt = address + place(data, imports + QByteArray(20, 0));
    const qint64 resourcesAt = spec.fileVersion.isEmpty() ? 0 : address + place(data, {});
    if (resourcesAt != 0)
        data += versionResource(resourcesAt, spec.fileVersion);
    const QByteArray code = fatBinary(spec.gpuCode);
    const auto section = [](const QByteArray& name, qint64 size, qint64 at, qint64 offset) {
        return name.leftJustified(8, 0) + packed({{4, size}, {4, at}, {4, size}, {20, offset}});
    };
    const QByteArray headers = "MZ" + packed({{58, 0}, {4, 64}}) + "PE" +
                               packed({{2, 0}, {2, 0x8664}, {14, 2}, {4, 240}}) +
                               packed({{108, 0x20b}, {4, 16}, {8, exportsAt}, {8, importsAt}, {112, resourcesAt}}) +
                               section(".rdata", data.size(), address, headersSize) +
                               section(".nv_fatb", code.size(), 0x100000, headersSize + data.size());
    return headers.leftJustified(headersSize, 0) + data + code;
}

void writeLibrary(const QString& path, const LibrarySpec& spec)
{
    LibrarySpec named = spec;
    if (named.soname.isEmpty())
        named.soname = QFileInfo(path).fileName().toUtf8();
    writeFile(path, onWindows() ? peFile(named) : elfFile(named));
    QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner);
}

} // namespace gearcheck::tests
