#include "core/plan/ProjectSources.h"

#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QRegularExpression>
#include <QUrl>

namespace gearcheck {
namespace {

bool isPypi(const QString& address)
{
    static const QRegularExpression host(R"(^pypi\.(python\.)?org$)");
    return QUrl(address).host().contains(host);
}

} // namespace

bool isFrameworkSource(const QString& address, const Catalog& catalog)
{
    const QUrl url(address);
    return url.host() == QUrl(catalog.frameworks.first().index).host() || url.path().contains("/jax-releases/");
}

std::pair<LineDecision::Kind, const char*> ProjectSources::add(const ProjectLine& line)
{
    using Kind = ProjectLine::Kind;
    if (isFrameworkSource(line.address, m_catalog))
        return {LineDecision::Kind::LeftOut, "reason-line-own-index"};
    if (line.kind != Kind::Links && isPypi(line.address)) {
        m_namesPypi = true;
        return {LineDecision::Kind::LeftOut, "reason-line-pypi"};
    }
    if (line.kind == Kind::NoIndex)
        m_noIndex = true;
    else if (QStringList& list = line.kind == Kind::Links ? m_links : m_indexes; !list.contains(line.address))
        list << line.address;
    if (line.kind == Kind::DefaultIndex)
        m_defaultIndex = line.address;
    if (m_trusted)
        return {LineDecision::Kind::Kept, "reason-line-source"};
    return {LineDecision::Kind::NeedsConsent, "reason-line-untrusted-source"};
}

void ProjectSources::fillIn(Consents& consents) const
{
    if (!m_trusted)
        return;
    consents.noIndex = m_noIndex;
    consents.links += m_links;
    if (m_noIndex)
        return;
    // A project that also names PyPI keeps the user's index as the default. Its own are searched first.
    consents.defaultIndex = m_namesPypi ? QString() : m_defaultIndex;
    consents.indexes += filtered(m_indexes, [&](const QString& index) { return index != consents.defaultIndex; });
}

QStringList ProjectSources::untrusted() const
{
    if (m_trusted)
        return {};
    const QStringList sources = transformed(m_indexes + m_links, withoutCredentials);
    return sources.isEmpty() && m_noIndex ? QStringList{"--no-index"} : sources;
}

} // namespace gearcheck
