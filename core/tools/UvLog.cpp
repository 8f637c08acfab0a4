#include "core/tools/UvLog.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

// uv prints ranges as ">=1.2, <1.3.dev0 | >=2.0, <2.0+", where "<2.0+" takes in the local versions of 2.0.
QString specifierOfRange(QString range)
{
    static const QRegularExpression throughLocals(R"(<([^=,| ]+)\+(?=$|[, ]))");
    static const QRegularExpression noise(R"(\+(?=$|[, ])|\.dev0\b|[ *])");
    range.replace(throughLocals, "<=\\1").remove(noise);
    const QString first = range.section('|', 0, 0).section(',', 0, 0).replace("==", ">=");
    const QString last = range.section('|', -1).section(',', -1).replace("==", "<=");
    const QString lowest = first.startsWith('>') ? first : QString();
    const QString highest = last.startsWith('<') ? last : QString();
    if (lowest.startsWith(">=") && highest == "<=" + lowest.mid(2))
        return "==" + lowest.mid(2);
    return lowest + (lowest.isEmpty() || highest.isEmpty() ? "" : ",") + highest;
}

} // namespace

UvLog::UvLog(const QString& text)
{
    static const QRegularExpression search(R"(Searching for a compatible version of ([\w.-]+))");
    static const QRegularExpression selection(R"(Selecting: (\S+?)==(\S+) \[\w+\] \((\S+)\))");
    static const QRegularExpression dependency(
        R"(Adding transitive dependency for ([\w.-]+)==(\S+): ([\w.-]+)(?:\[.*?\])?(?:\{.*?\})?([^\r\n]*))");
    for (const auto& match : search.globalMatch(text))
        ++m_searches[match.captured(1)];
    for (const auto& match : selection.globalMatch(text))
        m_files[{match.captured(1), Version(match.captured(2))}] << match.captured(3);
    for (const auto& match : dependency.globalMatch(text)) {
        if (match.captured(1) != match.captured(3))
            m_requirements[{match.captured(1), Version(match.captured(2))}]
                << match.captured(3) + specifierOfRange(match.captured(4));
    }
}

QStringList UvLog::filesOf(const LockedPackage& package) const
{
    const auto found = m_files.find({package.name, package.version});
    return found == m_files.end() ? QStringList() : found->second;
}

QStringList UvLog::requirementsOf(const LockedPackage& package) const
{
    const auto found = m_requirements.find({package.name, package.version});
    QStringList requirements = found == m_requirements.end() ? QStringList() : found->second;
    requirements.removeDuplicates();
    return requirements;
}

// Each search ends in one selection, unless the release that it found has no usable file.
int UvLog::passedOver(const LockedPackage& package) const
{
    return m_searches.value(package.name) - static_cast<int>(filesOf(package).size());
}

} // namespace gearcheck
