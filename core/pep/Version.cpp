#include "core/pep/Version.h"

#include "core/util/JsonIo.h"

#include <QRegularExpression>

#include <limits>

namespace gearcheck {
namespace {

qint64 prePhase(const QString& word)
{
    if (word.startsWith('a'))
        return 0;
    return word.startsWith('b') ? 1 : 2;
}

// Empty unless the text is only numbers between dots.
QList<qint64> plainRelease(const QString& text)
{
    QList<qint64> numbers;
    for (const QStringView part : QStringTokenizer(text, u'.')) {
        if (part.isEmpty() || !std::ranges::all_of(part, [](QChar digit) { return digit >= '0' && digit <= '9'; }))
            return {};
        numbers << part.toLongLong();
    }
    return numbers;
}

std::strong_ordering compareLocal(const QString& left, const QString& right)
{
    const QStringList ours = left.split('.', Qt::SkipEmptyParts);
    const QStringList theirs = right.split('.', Qt::SkipEmptyParts);
    for (qsizetype at = 0; at < std::min(ours.size(), theirs.size()); ++at) {
        bool oursNumeric = false;
        bool theirsNumeric = false;
        const qint64 ourNumber = ours[at].toLongLong(&oursNumeric);
        const qint64 theirNumber = theirs[at].toLongLong(&theirsNumeric);
        if (oursNumeric != theirsNumeric)
            return oursNumeric <=> theirsNumeric;
        const auto order = oursNumeric ? ourNumber <=> theirNumber : ours[at].compare(theirs[at]) <=> 0;
        if (std::is_neq(order))
            return order;
    }
    return ours.size() <=> theirs.size();
}

} // namespace

Version::Version(const QString& text) : m_text(text.trimmed())
{
    static const QRegularExpression grammar(
        R"(^v?(?:(?<epoch>[0-9]+)!)?(?<release>[0-9]+(?:\.[0-9]+)*))"
        R"((?:[-_.]?(?<phase>alpha|a|beta|b|preview|pre|c|rc)[-_.]?(?<pre>[0-9]*))?)"
        R"((?:-(?<bare>[0-9]+)|[-_.]?(?:post|rev|r)[-_.]?(?<post>[0-9]*))?(?:[-_.]?dev[-_.]?(?<dev>[0-9]*))?)"
        R"((?:\+(?<local>[a-z0-9]+(?:[-_.][a-z0-9]+)*))?$)");
    // Nearly all are plain numbers, and the catalog alone has thousands.
    if (m_release = plainRelease(m_text); isValid() || m_text.isEmpty())
        return;
    const auto match = grammar.match(m_text.toLower());
    if (!match.hasMatch())
        return;
    const auto number = [&](const char* name) -> std::optional<qint64> {
        const QString group = QString::fromLatin1(name);
        return match.hasCaptured(group) ? std::optional(match.captured(group).toLongLong()) : std::nullopt;
    };
    m_epoch = number("epoch").value_or(0);
    for (const QString& part : match.captured("release").split('.'))
        m_release << part.toLongLong();
    if (const auto pre = number("pre"))
        m_pre = {prePhase(match.captured("phase")), *pre};
    m_post = number("bare") ? number("bare") : number("post");
    m_dev = number("dev");
    m_local = match.captured("local").replace('-', '.').replace('_', '.');
}

Version Version::majorMinor() const
{
    return isValid() ? Version(QString("%1.%2").arg(part(0)).arg(part(1))) : Version();
}

Version Version::withoutLocal() const
{
    Version copy = *this;
    copy.m_text = m_text.section('+', 0, 0);
    copy.m_local.clear();
    return copy;
}

bool Version::isPostReleaseOf(const Version& other) const
{
    return m_post && !other.m_post && !other.m_dev && m_pre == other.m_pre && std::is_eq(compareRelease(other));
}

std::strong_ordering Version::compareRelease(const Version& other) const
{
    if (m_epoch != other.m_epoch)
        return m_epoch <=> other.m_epoch;
    for (qsizetype at = 0; at < std::max(m_release.size(), other.m_release.size()); ++at) {
        if (part(at) != other.part(at))
            return part(at) <=> other.part(at);
    }
    return std::strong_ordering::equal;
}

std::strong_ordering Version::operator<=>(const Version& other) const
{
    if (isValid() != other.isValid())
        return isValid() <=> other.isValid();
    if (const auto order = compareRelease(other); std::is_neq(order))
        return order;
    const auto stage = [](const Version& version) {
        constexpr qint64 last = std::numeric_limits<qint64>::max();
        const bool onlyDev = version.m_dev && !version.m_post; // 1.0.dev1 comes before 1.0a1
        const auto pre = version.m_pre.value_or(std::pair<qint64, qint64>{onlyDev ? -1 : last, 0});
        return std::tuple(pre, version.m_post.value_or(-1), version.m_dev.value_or(last));
    };
    const auto order = stage(*this) <=> stage(other);
    return std::is_neq(order) ? order : compareLocal(m_local, other.m_local);
}

void to_json(Json& json, const Version& value)
{
    json = value.text().isEmpty() ? Json() : Json(value.text());
}

void from_json(const Json& json, Version& value)
{
    value = json.is_null() ? Version() : Version(json.get<QString>());
}

} // namespace gearcheck
