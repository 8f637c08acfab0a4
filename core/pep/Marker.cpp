#include "core/pep/Marker.h"

#include "core/pep/Requirement.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

std::optional<bool> compareMarkerValues(const QString& left, const QString& comparison, const QString& right,
                                        bool asVersions)
{
    if (comparison == "in" || comparison == "not in")
        return right.contains(left) == (comparison == "in");
    if (const auto clause = asVersions ? Specifier::parse(comparison + right) : std::nullopt)
        return Version(left).isValid() && clause->admits(Version(left));
    if (comparison == "==" || comparison == "<=" || comparison == ">=")
        return left == right;
    if (comparison == "!=")
        return left != right;
    return comparison == "<" || comparison == ">" ? std::optional(false) : std::nullopt;
}

class MarkerParser {
public:
    MarkerParser(const QString& marker, const MarkerValues& values) : m_values(values)
    {
        static const QRegularExpression token(R"('[^']*'|"[^"]*"|[=!<>~]+|[\w.]+|\S)");
        for (const auto& match : token.globalMatch(marker))
            m_tokens << match.captured();
    }

    std::optional<bool> evaluate()
    {
        const bool holds = anyOf();
        return m_failed || !m_tokens.isEmpty() ? std::nullopt : std::optional(holds);
    }

private:
    bool accept(const char* token)
    {
        const bool next = m_tokens.value(0) == token;
        if (next)
            m_tokens.removeFirst();
        return next;
    }

    QString take()
    {
        m_failed |= m_tokens.isEmpty();
        return m_tokens.isEmpty() ? QString() : m_tokens.takeFirst();
    }

    QString valueOf(QString token)
    {
        if (token.size() >= 2 && (token.startsWith('"') || token.startsWith('\'')))
            return token.mid(1, token.size() - 2);
        token.replace('.', '_'); // os.name is an older spelling
        m_failed |= !m_values.contains(token);
        return m_values.value(token);
    }

    bool term()
    {
        constexpr int deepest = 50;
        if (m_depth < deepest && accept("(")) {
            ++m_depth;
            const bool holds = anyOf();
            --m_depth;
            m_failed |= !accept(")");
            return holds;
        }
        const QString left = take();
        const QString comparison = accept("not") ? "not " + take() : take();
        const QString right = take();
        const auto isVersion = [](const QString& token) { return token.endsWith("_version"); };
        const auto holds =
            compareMarkerValues(valueOf(left), comparison, valueOf(right), isVersion(left) || isVersion(right));
        m_failed |= !holds;
        return holds.value_or(false);
    }

    bool allOf()
    {
        bool holds = term();
        while (accept("and"))
            holds &= term();
        return holds;
    }

    bool anyOf()
    {
        bool holds = allOf();
        while (accept("or"))
            holds |= allOf();
        return holds;
    }

    const MarkerValues& m_values;
    QStringList m_tokens;
    int m_depth = 0;
    bool m_failed = false;
};

} // namespace

MarkerValues markerValues(const Version& python, bool windows)
{
    const QString full = QString("%1.%2").arg(python.majorMinor().text()).arg(python.part(2));
    return {{"python_version", python.majorMinor().text()},
            {"python_full_version", full},
            {"implementation_version", full},
            {"implementation_name", "cpython"},
            {"platform_python_implementation", "CPython"},
            {"os_name", windows ? "nt" : "posix"},
            {"sys_platform", windows ? "win32" : "linux"},
            {"platform_system", windows ? "Windows" : "Linux"},
            {"platform_machine", windows ? "AMD64" : "x86_64"},
            {"extra", ""}};
}

bool isMarker(const QString& text)
{
    MarkerValues anyValues = markerValues(Version("3.12"), false);
    anyValues["platform_release"] = anyValues["platform_version"] = "1";
    return markerHolds(text, anyValues).has_value();
}

std::optional<bool> markerHolds(const QString& marker, const MarkerValues& values)
{
    return marker.isEmpty() ? std::optional(true) : MarkerParser(marker, values).evaluate();
}

} // namespace gearcheck
