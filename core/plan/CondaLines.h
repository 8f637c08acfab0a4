#pragma once

#include "core/catalog/Catalog.h"
#include "core/project/Project.h"

namespace gearcheck {

// Picks PyPI or conda-forge for a project's conda packages: PyPI only if the catalog knows it has the same project.
class CondaLines {
public:
    enum class Origin { Pypi, CondaForge, None };

    CondaLines(const Project& project, const PackageFacts& facts);

    std::pair<Origin, const char*> originOf(const ProjectLine& line) const; // with the reason's id
    Requirement wheelFor(const ProjectLine& line) const;
    QString condaNameOf(const QString& wheel) const;

private:
    bool hasWheel(const QString& name) const;

    const PackageFacts& m_facts;
    bool m_listsOtherChannels;
};

} // namespace gearcheck
