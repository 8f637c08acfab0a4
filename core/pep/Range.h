#pragma once

#include "core/pep/Requirement.h"

namespace gearcheck {

// The interval of versions that a PEP 440 specifier such as ">=1.20,<2" spans. Single exclusions (!=) are ignored.
class Range {
public:
    Range() = default; // all versions
    explicit Range(const Specifier& specifier);
    explicit Range(const QString& specifier) : Range(Specifier::of(specifier)) {}
    Range(Version from, Version before); // an invalid version leaves that end unbounded

    Range operator&(const Range& other) const;
    bool isEmpty() const;
    bool meets(const Range& other) const { return !(*this & other).isEmpty(); }
    const Version& lowest() const { return m_low; }

private:
    Version m_low;
    Version m_high;
    bool m_withLow = true;
    bool m_withHigh = false;
};

} // namespace gearcheck
