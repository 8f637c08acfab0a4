#pragma once

#include "core/pep/Specifier.h"

namespace gearcheck {

// The PEP 503 form of a package name.
QString normalizedName(const QString& name);

// A name-based (not URL) PEP 508 requirement. Marker.h evaluates its marker.
struct Requirement {
    QString text;
    QString name;
    Specifier specifier;
    QString marker;

    static std::optional<Requirement> parse(const QString& text);
    static Requirement of(const QString& text) { return parse(text).value_or(Requirement()); } // malformed: no name
    bool admits(const Version& version) const { return specifier.admits(version); }
};

// Splits user input into requirements, at commas or spaces.
QStringList splitRequirements(const QString& typed);

} // namespace gearcheck
