#pragma once

#include "core/catalog/Catalog.h"
#include "core/project/Project.h"

namespace gearcheck {

// Where a project's conda packages come from. A name goes to PyPI only if the catalog knows it to be the same there.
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
