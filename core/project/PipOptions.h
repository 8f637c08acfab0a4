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

// The options on a line of a requirements file. No value if one is unknown or lacks its value, or if a word is left.
std::optional<QList<PipOption>> parsePipOptions(const QString& text);

} // namespace gearcheck
