#pragma once

#include <QStringList>

#include <optional>

// Converts Poetry's and conda's version constraints to PEP 440. No value if one is malformed or has no equivalent.
namespace gearcheck {

// PEP 440 has no "or". Adjacent alternatives are merged; if there is a gap between them, the newest is taken.
struct ConvertedSpecifier {
    QString text;
    bool narrowed = false; // an alternative was left out
};

std::optional<ConvertedSpecifier> poetrySpecifier(const QString& constraint);
std::optional<ConvertedSpecifier> condaSpecifier(const QString& constraint);

} // namespace gearcheck
