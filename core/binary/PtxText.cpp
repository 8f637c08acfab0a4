#include "core/binary/PtxText.h"

#include <QRegularExpression>

namespace gearcheck::binary {
namespace {

// Decodes a truncated LZ4 block, so that megabytes need not be read for one line. Each sequence is a token,
// literals, and a match to copy from earlier output.
QByteArray startOfLz4Block(QByteArrayView block)
{
    constexpr qsizetype enough = 1024;
    constexpr qsizetype shortestMatch = 4;
    QByteArray text;
    qsizetype at = 0;
    const auto next = [&]() -> unsigned { return at < block.size() ? static_cast<quint8>(block[at++]) : 0; };
    const auto length = [&](unsigned first) {
        qsizetype sum = first;
        for (unsigned more = first == 15 ? 255 : 0; more == 255; sum += more)
            more = next();
        return sum;
    };
    while (at < block.size() && text.size() < enough) {
        const unsigned token = next();
        const qsizetype wanted = length(token >> 4U);
        const qsizetype literals = std::min(wanted, block.size() - at);
        text += block.sliced(std::exchange(at, at + literals), literals);
        if (block.size() - at < 2)
            break;
        const unsigned low = next();
        const qsizetype back = low | next() << 8U;
        if (back == 0 || back > text.size())
            break;
        for (qsizetype left = std::min(length(token & 15U) + shortestMatch, enough); left > 0; --left)
            text += text.at(text.size() - back);
    }
    return text;
}

} // namespace

std::optional<GpuTarget> targetInPtx(QByteArrayView start, bool lz4)
{
    static const QRegularExpression line(R"(^\s*\.target\s+sm_(\d{2,3})([af]?)[\s,])",
                                         QRegularExpression::MultilineOption);
    const auto match = line.match(QString::fromLatin1(lz4 ? startOfLz4Block(start) : start));
    if (!match.hasMatch())
        return std::nullopt;
    GpuTarget target{match.captured(1).toInt()};
    if (match.capturedLength(2) > 0)
        target.suffix = match.captured(2) == "a" ? GpuTarget::Suffix::Exact : GpuTarget::Suffix::Family;
    return target;
}

} // namespace gearcheck::binary
