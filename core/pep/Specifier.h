#pragma once

#include "core/pep/Version.h"

#include <optional>

namespace gearcheck {

// A PEP 440 version specifier such as ">=1.20,<2". One with no clause admits everything.
struct Specifier {
    struct Clause {
        QString comparison;
        Version bound;
        bool wildcard = false;

        QString text() const { return comparison + bound.text() + (wildcard ? ".*" : ""); }
    };

    QList<Clause> clauses;

    static std::optional<Specifier> parse(const QString& text);
    static Specifier of(const QString& text); // malformed text admits nothing

    bool admits(const Version& version) const;
    QString text() const;
};

} // namespace gearcheck
