#include "core/project/ForeignSpecifiers.h"

#include "core/pep/Requirement.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

// The first version after all that share the parts up to `last`.
Version nextAfter(const Version& version, qsizetype last)
{
    QStringList parts;
    for (qsizetype at = 0; at <= last; ++at)
        parts << QString::number(version.part(at) + (at == last ? 1 : 0));
    return Version(parts.join('.'));
}

struct Interval {
    Version low; // an invalid end is open
    Version high;
    bool withLow = true;
    bool withHigh = false;
    QStringList exclusions;
    QString text;

    void startAt(const Version& version, bool inclusive)
    {
        if (version > low || (version == low && !inclusive))
            std::tie(low, withLow) = std::pair(version, inclusive);
    }

    void endAt(const Version& version, bool inclusive)
    {
        if (!high.isValid() || version < high || (version == high && !inclusive))
            std::tie(high, withHigh) = std::pair(version, inclusive);
    }

    void narrow(const Specifier::Clause& clause)
    {
        const auto& [comparison, bound, wildcard] = clause;
        if (comparison == "!=") {
            exclusions << "!=" + bound.text() + (wildcard ? ".*" : "");
            return;
        }
        if (!comparison.startsWith('<'))
            startAt(bound, comparison != ">");
        if (wildcard || comparison == "~=")
            endAt(nextAfter(bound, bound.release().size() - (wildcard ? 1 : 2)), false);
        else if (!comparison.startsWith('>'))
            endAt(bound, comparison != "<");
    }

    // `next` starts no earlier than this and no later than its end.
    void join(const Interval& next)
    {
        exclusions += next.exclusions;
        if (high.isValid() && high == next.low && !withHigh && !next.withLow)
            exclusions << "!=" + high.text();
        withLow |= low == next.low && next.withLow;
        if (high.isValid() && (!next.high.isValid() || next.high > high || (next.high == high && next.withHigh)))
            std::tie(high, withHigh) = std::pair(next.high, next.withHigh);
        QStringList clauses;
        if (low.isValid())
            clauses << (withLow ? ">=" : ">") + low.text();
        if (high.isValid())
            clauses << (withHigh ? "<=" : "<") + high.text();
        text = (clauses + exclusions).join(',');
    }
};

// `translate` gives the PEP 440 form of one clause, from its operator, version and whether a wildcard follows.
using ClauseTranslator = QString (*)(const QString&, const Version&, bool);

std::optional<Interval> intervalOf(const QString& alternative, ClauseTranslator translate)
{
    static const QRegularExpression clause(
        R"(\G[\s,]*([\^~<>=!]*)\s*(?:\*|([\w.+!-]+?)((?:\.[*xX])+|\*)?)(?=[\s,<>]|$))");
    QStringList clauses;
    qsizetype end = 0;
    for (const auto& match : clause.globalMatch(alternative)) {
        end = match.capturedEnd();
        const Version version(match.captured(2));
        if (match.hasCaptured(2) && !version.isValid())
            return std::nullopt;
        if (version.isValid())
            clauses << translate(match.captured(1), version, match.hasCaptured(3));
    }
    const auto parsed = Specifier::parse(clauses.join(','));
    if (!parsed || !alternative.mid(end).remove(',').trimmed().isEmpty())
        return std::nullopt;
    Interval interval{.text = clauses.join(',')};
    for (const Specifier::Clause& one : parsed->clauses)
        interval.narrow(one);
    return interval;
}

std::optional<ConvertedSpecifier> unionOf(const QString& constraint, ClauseTranslator translate)
{
    QList<Interval> intervals;
    for (const QString& alternative : constraint.split('|', Qt::SkipEmptyParts)) {
        const auto interval = intervalOf(alternative, translate);
        if (!interval)
            return std::nullopt;
        intervals << *interval;
    }
    std::ranges::stable_sort(intervals, {}, &Interval::low);
    Interval newest = intervals.value(0);
    bool narrowed = false;
    for (const Interval& next : intervals.mid(1)) {
        const bool gap = newest.high.isValid() && next.low > newest.high;
        narrowed |= gap;
        if (gap)
            newest = next;
        else
            newest.join(next);
    }
    return ConvertedSpecifier{newest.text, narrowed};
}

QString plainClause(const QString& sign, const Version& version, bool wildcard)
{
    const QString comparison = sign.isEmpty() || sign == "=" ? "==" : sign;
    return comparison + version.text() + (wildcard && (comparison == "==" || comparison == "!=") ? ".*" : "");
}

QString poetryClause(const QString& sign, const Version& version, bool wildcard)
{
    if (sign != "^" && sign != "~")
        return plainClause(sign, version, wildcard);
    qsizetype fixed = sign == "~" && version.release().size() > 1 ? 1 : 0;
    while (sign == "^" && version.part(fixed) == 0 && fixed + 1 < version.release().size())
        ++fixed;
    return ">=" + version.text() + ",<" + nextAfter(version, fixed).text();
}

// conda's "=1.2" means 1.2.*. Three parts are a whole version.
QString condaClause(const QString& sign, const Version& version, bool wildcard)
{
    return plainClause(sign, version, wildcard || (sign == "=" && version.release().size() < 3));
}

} // namespace

std::optional<ConvertedSpecifier> poetrySpecifier(const QString& constraint)
{
    return unionOf(constraint, poetryClause);
}

std::optional<ConvertedSpecifier> condaSpecifier(const QString& constraint)
{
    return unionOf(constraint, condaClause);
}

} // namespace gearcheck
