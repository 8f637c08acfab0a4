#include "core/pep/Specifier.h"

#include "core/util/Lists.h"

#include <QRegularExpression>

#include <algorithm>

namespace gearcheck {
namespace {

bool sharesPrefix(const Version& version, const Version& bound, qsizetype length)
{
    for (qsizetype at = 0; at < length; ++at) {
        if (version.part(at) != bound.part(at))
            return false;
    }
    return version.epoch() == bound.epoch();
}

bool satisfies(const Version& version, const Specifier::Clause& clause)
{
    const auto& [comparison, bound, wildcard] = clause;
    if (comparison == "===")
        return version.text().compare(bound.text(), Qt::CaseInsensitive) == 0;
    const Version candidate = bound.local().isEmpty() ? version.withoutLocal() : version;
    if (comparison == "==" || comparison == "!=") {
        const bool equal = wildcard ? sharesPrefix(candidate, bound, bound.release().size()) : candidate == bound;
        return equal == (comparison == "==");
    }
    if (comparison == "~=")
        return candidate >= bound && sharesPrefix(candidate, bound, bound.release().size() - 1);
    if (comparison == "<=")
        return candidate <= bound;
    if (comparison == ">=")
        return candidate >= bound;
    // "<2" leaves out 2.0rc1, and ">2" leaves out 2.0.post1.
    if (comparison == "<")
        return candidate < (bound.isPreRelease() ? bound : Version(bound.text() + ".dev0"));
    return candidate > bound && !candidate.isPostReleaseOf(bound);
}

std::optional<Specifier::Clause> parseClause(const QString& text)
{
    static const QRegularExpression grammar(R"(^\s*(===|==|!=|~=|<=|>=|<|>)\s*(\S+?)(\.\*)?\s*$)");
    const auto match = grammar.match(text);
    Specifier::Clause clause{match.captured(1), Version(match.captured(2)), match.hasCaptured(3)};
    const bool equality = clause.comparison == "==" || clause.comparison == "!=";
    if (!clause.bound.isValid() || (clause.wildcard && !equality) ||
        (clause.comparison == "~=" && clause.bound.release().size() < 2))
        return std::nullopt;
    return clause;
}

} // namespace

std::optional<Specifier> Specifier::parse(const QString& text)
{
    Specifier specifier;
    for (const QString& part : text.trimmed().split(',', Qt::SkipEmptyParts)) {
        const auto clause = parseClause(part);
        if (!clause)
            return std::nullopt;
        specifier.clauses << *clause;
    }
    return specifier;
}

Specifier Specifier::of(const QString& text)
{
    const auto parsed = parse(text);
    return parsed ? *parsed : Specifier{{{">", Version("0")}, {"<", Version("0")}}};
}

bool Specifier::admits(const Version& version) const
{
    return std::ranges::all_of(clauses, [&](const Clause& clause) { return satisfies(version, clause); });
}

QString Specifier::text() const
{
    return transformed(clauses, &Clause::text).join(',');
}

} // namespace gearcheck
