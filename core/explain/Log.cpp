#include "core/explain/Log.h"

#include "core/platform/Files.h"
#include "core/util/Task.h"
#include "core/util/Text.h"

#include <QStringDecoder>

#include <string_view>

namespace gearcheck {
namespace {

constexpr qsizetype lettersPerMilestone = 4096;

Failure tooLarge()
{
    //: %1: a size
    return Failure::badInput(Text::tr("That is more than %1 of text.").arg(Units::bytes(Log::largest)),
                             Text::tr("Give only the end of the log, with the last error."));
}

bool isLetter(char byte)
{
    return byte > ' ' && byte < '\x7f';
}

// Converts in chunks, so the whole log is never a QString. Code pages stay, since only their ASCII is searched.
QByteArray toAsciiCompatible(QByteArray bytes)
{
    constexpr qsizetype piece = 1 << 16;
    const auto encoding = encodingOf(bytes);
    if (!encoding || encoding == QStringConverter::Utf8)
        return std::move(bytes.remove(0, encoding ? 3 : 0));
    QStringDecoder decoder(*encoding);
    QByteArray narrow;
    for (qsizetype at = 0; at < bytes.size(); at += piece)
        narrow += QString(decoder(QByteArrayView(bytes).sliced(at, std::min(piece, bytes.size() - at)))).toUtf8();
    return narrow;
}

// Zero bytes alone do not mean binary: wsl.exe's UTF-16 output ends up inside other logs.
bool isBinary(const QByteArray& bytes)
{
    const QByteArray start = bytes.left(1 << 16);
    const auto controls = std::ranges::count_if(
        start, [](char byte) { return (byte > 0 && byte < '\a') || (byte > '\r' && byte < '\x1b'); });
    return controls * 100 > start.size() || start.count('\0') * 10 > start.size() * 6;
}

// The length of the colour code at the start; 0 if there is none. Its escape may be spelt out, as in a notebook's file,
// or lost.
std::size_t colourCodeIn(std::string_view text)
{
    std::size_t escape = 0;
    for (const std::string_view spelling : {"\x1b", "\\u001b", "\\x1b", "\\033", "^[", "␛", "←"}) {
        if (text.starts_with(spelling))
            escape = spelling.size();
    }
    const std::string_view code = text.substr(escape, 32);
    const std::size_t last = code.starts_with('[') ? code.find_first_not_of("0123456789;?", 1) : std::string_view::npos;
    if (last == std::string_view::npos)
        return 0;
    const bool ends =
        escape > 0 ? isLetter(code[last]) : code[last] == 'm' && last > 1 && code.substr(last + 1, 1) != "]";
    return ends ? escape + last + 1 : 0;
}

char plainQuoteIn(std::string_view text)
{
    if (text.starts_with("‘") || text.starts_with("’"))
        return '\'';
    return text.starts_with("“") || text.starts_with("”") ? '"' : '\0';
}

void clean(QByteArray& bytes)
{
    char* out = bytes.data();
    const std::string_view text(out, static_cast<std::size_t>(bytes.size()));
    bool inMargin = true;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        const bool special = byte == '\x1b' || byte == '[' || byte == '\\' || byte == '^' || byte == '\xe2';
        if (const std::size_t code = special ? colourCodeIn(text.substr(at)) : 0) {
            at += code - 1;
        } else if (const char quote = special ? plainQuoteIn(text.substr(at)) : '\0') {
            *out++ = quote;
            at += 2;
        } else if (byte == '\n' || byte == '\r') {
            at += text.substr(at).starts_with("\r\n") ? 1 : 0;
            *out++ = '\n';
            inMargin = true;
        } else if (inMargin && byte == '>') {
            at += text.substr(at).starts_with("> ") ? 1 : 0;
        } else if (byte == '\t' || static_cast<unsigned char>(byte) >= ' ') {
            // Windows' Western code pages use these UTF-8 continuation bytes for curly quotes.
            const bool loneQuote = byte >= '\x91' && byte <= '\x94' && out > text.data() && out[-1] >= 0;
            *out++ = loneQuote ? "''\"\""[byte - '\x91'] : byte;
            inMargin &= byte == ' ';
        }
    }
    bytes.truncate(out - text.data());
}

// Of a long run of text outside ASCII only the ends are ever shown, and each look at a line nearby copies it.
QByteArray shortenedGap(QByteArrayView gap)
{
    constexpr qsizetype end = 2000;
    if (gap.size() <= 2 * end)
        return QByteArray::fromRawData(gap.data(), gap.size());
    const QByteArray lineBreaks(gap.sliced(end, gap.size() - 2 * end).count('\n'), '\n');
    return gap.first(end).toByteArray() + lineBreaks + gap.last(end).toByteArray();
}

qsizetype startOfLine(const QByteArray& text, qsizetype inside)
{
    return inside == 0 ? 0 : text.lastIndexOf('\n', inside - 1) + 1;
}

QString lineAround(const QByteArray& text, qsizetype inside)
{
    constexpr qsizetype before = 120;
    constexpr qsizetype longest = 400;
    const qsizetype start = startOfLine(text, inside);
    qsizetype from = inside - start > longest - before ? inside - before : start;
    const qsizetype end = text.indexOf('\n', inside);
    const qsizetype stop = end < 0 ? text.size() : end;
    qsizetype to = std::min(stop, from + longest);
    // Do not cut inside a UTF-8 character.
    while (from > start && text[from] < 0)
        ++from;
    while (to < stop && to > inside && text[to] < 0)
        --to;
    return (from > start ? "…" : "") + decodeText(text.mid(from, to - from)) + (to < stop ? "…" : "");
}

} // namespace

QByteArray Log::read(const QString& path)
{
    QFile file(absolutePath(path));
    if (QFileInfo(file).isDir() || !(path == "-" ? file.open(0, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw Failure::badInput(Text::tr("Gearcheck cannot read %1").arg(shownPath(path)),
                                Text::tr("Name a file that holds the error, or “-” for standard input."));
    if (file.size() > largest)
        throw tooLarge();
    QByteArray bytes;
    bytes.reserve(file.size());
    for (QByteArray piece; bytes.size() <= largest && !(piece = file.read(1 << 16)).isEmpty();)
        bytes += piece;
    return bytes;
}

Log::Log(QByteArray bytes)
{
    if (bytes.size() > largest)
        throw tooLarge();
    m_letters = toAsciiCompatible(std::move(bytes));
    if (isBinary(m_letters))
        throw Failure::badInput(
            Text::tr("That is not text."),
            Text::tr("Copy the error's text from the terminal. Gearcheck cannot read screenshots or archives."));
    clean(m_letters);
    if (QByteArrayView(m_letters).trimmed().isEmpty())
        throw Failure::badInput(Text::tr("There is no text to explain."),
                                Text::tr("Paste the whole error, from the command to the last line."));
    takeLetters();
}

// In place, so that a long log is held only once.
void Log::takeLetters()
{
    char* const bytes = m_letters.data();
    const qsizetype size = m_letters.size();
    m_gaps.reserve(size + 1); // cheap: only the pages that are written use memory
    m_milestones << Milestone();
    qsizetype count = 0;
    qsizetype line = 1;
    for (qsizetype at = 0; at < size;) {
        const qsizetype start = at;
        for (; at < size && !isLetter(bytes[at]); ++at)
            line += bytes[at] == '\n' ? 1 : 0;
        const bool gap = at > start;
        if (gap && (at > start + 1 || bytes[start] != ' '))
            m_gaps.append(shortenedGap({bytes + start, at - start}));
        if (gap)
            m_gaps.append('\0');
        if (at == size)
            break;
        bytes[count++] = static_cast<char>(bytes[at++] | (gap ? afterGap : 0));
        if (count % lettersPerMilestone == 0)
            m_milestones << Milestone{m_gaps.size(), line};
    }
    m_letters.truncate(count);
    m_letters.squeeze();
}

QByteArray Log::text(qsizetype milestone, qsizetype to) const
{
    std::string text; // it appends a byte several times faster than QByteArray
    const char* gap = m_gaps.constData() + m_milestones.at(milestone).gap;
    const auto addGap = [&] {
        const std::string_view bytes(gap);
        if (bytes.empty())
            text += ' ';
        else
            text += bytes;
        gap += bytes.size() + 1;
    };
    for (qsizetype place = milestone * lettersPerMilestone; place < std::min(to, size()); ++place) {
        if ((m_letters[place] & afterGap) != 0)
            addGap();
        text += at(place);
    }
    if (to >= size() && gap != m_gaps.constEnd())
        addGap();
    return QByteArray::fromStdString(text);
}

QString Log::letters(qsizetype from, qsizetype to) const
{
    qsizetype place = std::max<qsizetype>(from, 0);
    QString text(std::max<qsizetype>(std::min(to, size()) - place, 0), Qt::Uninitialized);
    for (QChar& letter : text)
        letter = QLatin1Char(at(place++));
    return text;
}

QString Log::words(qsizetype from, qsizetype to) const
{
    QString text;
    for (qsizetype place = std::max<qsizetype>(from, 0); place < std::min(to, size()); ++place) {
        if (beginsWord(place) && !text.isEmpty())
            text += ' ';
        text += QLatin1Char(at(place));
    }
    return text;
}

QList<Log::Line> Log::linesAt(qsizetype place, int around) const
{
    // A context line that begins further away than this is left out.
    const qsizetype milestone = std::max<qsizetype>(place / lettersPerMilestone - 1, 0);
    const QByteArray near = text(milestone, place + lettersPerMilestone);
    qsizetype offset = 0;
    qsizetype number = m_milestones.at(milestone).line;
    for (qsizetype left = place - milestone * lettersPerMilestone; left > 0 || !isLetter(near[offset]); ++offset) {
        left -= isLetter(near[offset]) ? 1 : 0;
        number += near[offset] == '\n' ? 1 : 0;
    }
    QList<Line> lines{{number, lineAround(near, offset)}};
    for (qsizetype start = startOfLine(near, offset); start > 0 && lines.size() <= around;) {
        start = startOfLine(near, start - 1);
        if (start > 0 || milestone == 0)
            lines.prepend({lines.first().number - 1, lineAround(near, start)});
    }
    for (qsizetype start = offset;
         lines.last().number < number + around && (start = near.indexOf('\n', start) + 1) > 0 && start < near.size();)
        lines << Line{lines.last().number + 1, lineAround(near, start)};
    return lines;
}

} // namespace gearcheck
