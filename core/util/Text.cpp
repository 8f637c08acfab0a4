#include "core/util/Text.h"

#include <QLocale>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <cmath>

namespace gearcheck {

std::optional<QStringConverter::Encoding> encodingOf(const QByteArray& bytes)
{
    // UTF-16 without a byte-order mark is recognised by the zero bytes of its first Latin letters.
    const bool bareUtf16 =
        bytes.size() >= 4 && bytes.size() % 2 == 0 && bytes[0] != 0 && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0;
    return bareUtf16 ? QStringConverter::Utf16LE : QStringConverter::encodingForData(bytes);
}

QString decodeText(const QByteArray& bytes)
{
    const auto marked = encodingOf(bytes);
    QStringDecoder decoder(marked.value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    return decoder.hasError() && !marked ? QString::fromLocal8Bit(bytes) : text;
}

QStringList splitLines(const QString& text)
{
    static const QRegularExpression lineEnds("[\r\n]+");
    return text.split(lineEnds, Qt::SkipEmptyParts);
}

QString shortList(const QStringList& items)
{
    constexpr qsizetype mostShown = 8;
    const QString some = items.mid(0, mostShown).join(", ");
    const int hidden = static_cast<int>(items.size() - mostShown);
    //: %1: the first items of a list
    return hidden > 0 ? Units::tr("%1 and %n more", nullptr, hidden).arg(some) : some;
}

QString fillIn(const QString& pattern, const QStringList& arguments)
{
    QString result;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == '%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : 0;
        if (number >= 1) {
            result += arguments.value(number - 1);
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

QString Units::bytes(qint64 count)
{
    const bool needsDecimal = count >= 1'000'000'000 || (count >= 1'000'000 && count < 10'000'000);
    return QLocale().formattedDataSize(count, needsDecimal ? 1 : 0, QLocale::DataSizeSIFormat);
}

QString Units::duration(qint64 seconds)
{
    if (seconds < 90)
        return tr("%1 s").arg(seconds);
    const qint64 minutes = (seconds + 30) / 60;
    return minutes < 90 ? tr("%1 min").arg(minutes) : tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

QString Units::rate(double value)
{
    const int decimals = value > 0 ? std::clamp(2 - static_cast<int>(std::floor(std::log10(value))), 0, 6) : 0;
    return QLocale().toString(value, 'f', decimals);
}

} // namespace gearcheck
