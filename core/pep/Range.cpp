#include "core/pep/Range.h"

#include <QStringList>

namespace gearcheck {
namespace {

// 1.2.5 at length 2 gives 1.3.
Version nextAt(const Version& version, qsizetype length)
{
    QStringList parts;
    for (qsizetype at = 0; at < length; ++at)
        parts << QString::number(version.part(at) + (at == length - 1 ? 1 : 0));
    return Version(parts.join('.'));
}

} // namespace

Range::Range(Version from, Version before) : m_low(std::move(from)), m_high(std::move(before)) {}

Range::Range(const Specifier& specifier)
{
    for (const auto& [comparison, withLocal, wildcard] : specifier.clauses) {
        const Version bound = withLocal.withoutLocal();
        const qsizetype length = bound.release().size();
        Range one;
        if (comparison == "~=" || (comparison == "==" && wildcard)) {
            one = Range(bound, nextAt(bound, wildcard ? length : length - 1));
        } else if (comparison != "!=") {
            one = Range(comparison.startsWith('<') ? Version() : bound, comparison.startsWith('>') ? Version() : bound);
            one.m_withLow = comparison != ">";
            one.m_withHigh = comparison != "<";
        }
        *this = *this & one;
    }
}

Range Range::operator&(const Range& other) const
{
    Range both = *this;
    if (other.m_low > m_low || (other.m_low == m_low && !other.m_withLow)) {
        both.m_low = other.m_low;
        both.m_withLow = other.m_withLow;
    }
    if (other.m_high.isValid() &&
        (!m_high.isValid() || other.m_high < m_high || (other.m_high == m_high && !other.m_withHigh))) {
        both.m_high = other.m_high;
        both.m_withHigh = other.m_withHigh;
    }
    return both;
}

bool Range::isEmpty() const
{
    return m_high.isValid() && (m_low > m_high || (m_low == m_high && !(m_withLow && m_withHigh)));
}

} // namespace gearcheck
