#pragma once

#include "core/compile/SourceFacts.h"
#include "core/lockfile/Lockfile.h"
#include "core/sources/Sources.h"

namespace gearcheck {

// Downloads source archives into the cache and reads them, each once. None of their code runs.
class SourceReader {
public:
    SourceReader(const ResolvedSources& access, const Task& task) : m_access(access), m_task(task) {}

    const SourceFacts& factsOf(const LockedPackage& source, const QString& interpreter);

private:
    const ResolvedSources& m_access;
    const Task& m_task;
    std::map<QString, SourceFacts> m_facts;
};

// Names all the packages that wait for consent to a build, and tells pure Python from those that need a compiler.
Failure needsConsentToBuild(const std::map<QString, SourceCode>& packages, const QString& evidence = {});

} // namespace gearcheck
