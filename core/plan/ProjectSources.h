#pragma once

#include "core/plan/Plan.h"
#include "core/project/Project.h"

namespace gearcheck {

// Collects the indexes and links that a project names.
class ProjectSources {
public:
    ProjectSources(const Catalog& catalog, bool trusted) : m_catalog(catalog), m_trusted(trusted) {}

    std::pair<LineDecision::Kind, const char*> add(const ProjectLine& line); // the decision and its message id
    void fillIn(Consents& consents) const;
    QStringList untrusted() const; // without credentials

private:
    const Catalog& m_catalog;
    bool m_trusted;
    QStringList m_indexes; // includes the default index
    QStringList m_links;
    QString m_defaultIndex;
    bool m_namesPypi = false;
    bool m_noIndex = false;
};

// Whether the URL is an index or links page for a framework's own builds, among which Gearcheck chooses by itself.
bool isFrameworkSource(const QString& address, const Catalog& catalog);

} // namespace gearcheck
