#pragma once

#include "core/base/Credentials.h"

#include <QCoreApplication>
#include <QStringConverter>
#include <QStringList>

namespace gearcheck {

// Reads UTF-8, UTF-16 or UTF-32 with a byte-order mark, plain UTF-8, or else the system's code page.
QString decodeText(const QByteArray& bytes);
std::optional<QStringConverter::Encoding> encodingOf(const QByteArray& bytes); // where its start tells
QStringList splitLines(const QString& text);

QString shortList(const QStringList& items); // "a, b and 12 more"

// Replaces %1 to %9 in one pass, so that a "%2" inside an argument stays text.
QString fillIn(const QString& pattern, const QStringList& arguments);

class Units {
    Q_DECLARE_TR_FUNCTIONS(Units)
public:
    static QString bytes(qint64 count);
    static QString duration(qint64 seconds);
    static QString rate(double value); // three significant digits
};

} // namespace gearcheck
