#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace gearcheck {

struct PipOption {
    QString name; // the long form, in full
    QString value;
    QString text; // as written
};

// The options on a line of a requirements file. No value for an unknown option, a missing value or a stray word.
std::optional<QList<PipOption>> parsePipOptions(const QString& text);

} // namespace gearcheck
