#pragma once

#include <QStringList>

#include <optional>

// Poetry's and conda's version constraints in PEP 440. There is no value for one that is malformed or has no such form.
namespace gearcheck {

// PEP 440 has no "or". Alternatives that touch are joined, and of those with a gap between them the newest is taken.
struct Specifier {
    QString text;
    bool narrowed = false; // an alternative was left out
};

std::optional<Specifier> poetrySpecifier(const QString& constraint);
std::optional<Specifier> condaSpecifier(const QString& constraint);

} // namespace gearcheck
