#include "core/pep/Requirement.h"

#include <QRegularExpression>

#include <algorithm>

namespace gearcheck {

QString normalizedName(const QString& name)
{
    static const QRegularExpression separators("[-_.]+");
    return name.toLower().replace(separators, "-");
}

std::optional<Requirement> Requirement::parse(const QString& text)
{
    static const QRegularExpression grammar(
        R"(\A([A-Za-z0-9](?:[A-Za-z0-9._-]*[A-Za-z0-9])?) *(?:\[[A-Za-z0-9._, -]*\])? *\(?([^;()\n]*)\)? *(?:;(.*))?\z)");
    const auto match = grammar.match(text.trimmed());
    const auto specifier = Specifier::parse(match.captured(2));
    if (!match.hasMatch() || !specifier)
        return std::nullopt;
    return Requirement{text.trimmed(), normalizedName(match.captured(1)), *specifier, match.captured(3).trimmed()};
}

QStringList splitRequirements(const QString& typed)
{
    // Commas and spaces also stand inside a requirement.
    static const QRegularExpression between(R"((?<![=<>~\s,])[\s,]+(?=[A-Za-z][^\]]*(\[|$)))");
    return typed.trimmed().split(between, Qt::SkipEmptyParts);
}

} // namespace gearcheck
