#include "core/binary/FatBinary.h"

#include "core/binary/PtxText.h"

namespace gearcheck::binary {
namespace {

constexpr quint32 containerMagic = 0xba55ed50;
constexpr quint64 containerHeaderSize = 16;

GpuTarget targetOf(QByteArrayView entry)
{
    constexpr quint64 exactFlag = 1U << 20U;
    constexpr quint64 familyFlag = 1U << 21U;
    const auto capability = numberAt<quint32>(entry, 28);
    const auto flags = numberAt<quint64>(entry, 40);
    if (capability < 10 || capability > 999)
        throw Malformed("a GPU image names no architecture");
    GpuTarget target{static_cast<int>(capability)};
    if (flags & exactFlag)
        target.suffix = GpuTarget::Suffix::Exact;
    else if (flags & familyFlag)
        target.suffix = GpuTarget::Suffix::Family;
    return target;
}

// An entry's header can say 90 while its PTX text says sm_90a, and the driver goes by the text.
void countPtx(Reader& file, QByteArrayView entry, Span payload, GpuImages& images)
{
    constexpr quint64 lz4Flag = 1U << 13U;
    constexpr quint64 headLength = 512;
    GpuTarget target = targetOf(entry);
    if (target.suffix == GpuTarget::Suffix::Onward) {
        const QByteArray head = file.bytes({payload.offset, std::min(payload.size, headLength)});
        target = targetInPtx(head, (numberAt<quint64>(entry, 40) & lz4Flag) != 0).value_or(target);
    }
    ++images.ptx[target];
    if (const auto major = numberAt<quint16>(entry, 26); major > 0) {
        const Version isa(QString("%1.%2").arg(major).arg(numberAt<quint16>(entry, 24)));
        images.ptxIsas[target] = std::max(images.ptxIsas[target], isa);
    }
}

void countEntries(Reader& file, Span container, GpuImages& images)
{
    constexpr quint64 knownFields = 48;
    constexpr quint16 ptxKind = 1;
    constexpr quint16 sassKind = 2;
    for (quint64 at = 0; container.size - at >= knownFields;) {
        const QByteArray entry = file.bytes({container.offset + at, knownFields});
        const auto headerSize = numberAt<quint32>(entry, 4);
        const auto payloadSize = numberAt<quint64>(entry, 8);
        const quint64 left = container.size - at;
        if (headerSize < knownFields || headerSize > left || payloadSize > left - headerSize)
            throw Malformed("a GPU image does not fit its container");
        // Other kinds, such as link-time IR, are not code that a driver runs.
        if (const auto kind = numberAt<quint16>(entry, 0); kind == sassKind)
            ++images.sass[targetOf(entry)];
        else if (kind == ptxKind)
            countPtx(file, entry, {container.offset + at + headerSize, payloadSize}, images);
        at += headerSize + payloadSize;
    }
}

// Counts the container at the start of `room`, and returns its length.
quint64 countContainer(Reader& file, QByteArrayView header, Span room, GpuImages& images)
{
    const auto headerSize = numberAt<quint16>(header, 6);
    const auto size = numberAt<quint64>(header, 8);
    if (headerSize < containerHeaderSize || headerSize > room.size || size > room.size - headerSize)
        throw Malformed("a GPU code container does not fit its section");
    countEntries(file, {room.offset + headerSize, size}, images);
    return headerSize + size;
}

// Returns the container's length, or 0 if the data only looks like the start of one.
quint64 visitIfContainer(Reader& file, Span room, const std::function<void(const GpuImages&)>& visit)
{
    const QByteArray header = file.bytes({room.offset, std::min(room.size, containerHeaderSize)});
    try {
        GpuImages found;
        const quint64 length = isFatBinary(header) ? countContainer(file, header, room, found) : 0;
        visit(found);
        return length;
    } catch (const Malformed&) {
        return 0;
    }
}

// Some of one capability's files are compiled with a suffix and the rest without, so they are counted together.
std::map<int, int> imagesByCapability(const std::map<GpuTarget, int>& counts)
{
    std::map<int, int> totals;
    for (const auto& [target, count] : counts)
        totals[target.capability] += count;
    return totals;
}

QList<GpuTarget> wholeTargets(const std::map<GpuTarget, int>& counts, int most)
{
    const std::map<int, int> totals = imagesByCapability(counts);
    QList<GpuTarget> whole;
    for (const auto& [target, count] : counts) {
        const int total = totals.at(target.capability);
        // Measured: stray targets have 1/8 of the top image count, and ONNX Runtime's smallest full one over 1/3.
        if (total * 4 >= most && count * 3 >= total)
            whole << target;
    }
    return whole;
}

} // namespace

void GpuImages::add(const GpuImages& other)
{
    for (const auto& [target, count] : other.sass)
        sass[target] += count;
    for (const auto& [target, count] : other.ptx)
        ptx[target] += count;
    for (const auto& [target, isa] : other.ptxIsas)
        ptxIsas[target] = std::max(ptxIsas[target], isa);
}

int GpuImages::most() const
{
    int highest = 0;
    for (const auto* kind : {&sass, &ptx}) {
        for (const auto& [target, count] : *kind)
            highest = std::max(highest, count);
    }
    return highest;
}

KernelGroup GpuImages::whole() const
{
    KernelGroup group{wholeTargets(sass, most()), wholeTargets(ptx, most())};
    for (const auto& [target, isa] : ptxIsas)
        group.ptxIsa = group.ptx.contains(target) ? std::max(group.ptxIsa, isa) : group.ptxIsa;
    return group;
}

bool isFatBinary(QByteArrayView start)
{
    return start.size() >= 4 && numberAt<quint32>(start, 0) == containerMagic;
}

void countGpuImages(Reader& file, Span section, GpuImages& images)
{
    constexpr quint64 alignment = 8;
    constexpr quint64 paddingStride = 256;
    file.check(section);
    for (quint64 at = 0; at + containerHeaderSize <= section.size;) {
        const quint64 left = section.size - at;
        const QByteArray header = file.bytes({section.offset + at, std::min(left, paddingStride)});
        if (!isFatBinary(header)) {
            // Linkers pad between containers with zeros.
            const auto zeros = static_cast<quint64>(std::ranges::find_if(header, [](char byte) { return byte != 0; }) -
                                                    header.begin());
            if (zeros < alignment)
                throw Malformed("the GPU code section holds something else");
            at += zeros / alignment * alignment;
            continue;
        }
        at +=
            (countContainer(file, header, {section.offset + at, left}, images) + alignment - 1) / alignment * alignment;
    }
}

void findContainers(Reader& file, Span section, const std::function<void(const GpuImages&)>& found)
{
    constexpr quint64 stride = 1 << 18;
    // The magic number and version 1, from the second byte on: the first is a letter, and so too common to search for.
    constexpr std::string_view mark("\xed\x55\xba\x01\x00", 5);
    file.check(section);
    for (quint64 start = 0; start + containerHeaderSize <= section.size;) {
        const QByteArray bytes =
            file.bytes({section.offset + start, std::min(stride + mark.size(), section.size - start)});
        const std::string_view window(bytes.constData(), static_cast<std::size_t>(bytes.size()));
        quint64 done = 0;
        for (std::size_t place = 0; (place = window.find(mark, done + 1)) != std::string_view::npos;) {
            const quint64 at = start + place - 1;
            const quint64 length = visitIfContainer(file, {section.offset + at, section.size - at}, found);
            done = place - 1 + std::max<quint64>(length, 1);
        }
        start += std::max(stride, done);
    }
}

} // namespace gearcheck::binary
