#pragma once

#include "core/util/Credentials.h"

#include <QCoreApplication>
#include <QStringConverter>
#include <QStringList>

namespace gearcheck {

// Reads UTF-8, UTF-16 or UTF-32 with a byte-order mark, plain UTF-8, or else the system's code page.
QString decodeText(const QByteArray& bytes);
std::optional<QStringConverter::Encoding> encodingOf(const QByteArray& bytes); // judging by the first bytes
QStringList splitLines(const QString& text);

QString shortList(const QStringList& items); // "a, b and 12 more"

// Replaces %1 to %9 in one pass, so that a "%2" inside an argument stays text.
QString fillIn(const QString& pattern, const QStringList& arguments);

// The translation context of sentences outside the wizard's widgets and the message tables.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

class Units {
    Q_DECLARE_TR_FUNCTIONS(Units)
public:
    static QString bytes(qint64 count);
    static QString duration(qint64 seconds);
    static QString rate(double value); // three significant digits
};

} // namespace gearcheck
