#pragma once

#include "core/catalog/CompiledCatalog.h"
#include "core/util/Task.h"

namespace gearcheck {

// What building a package takes.
struct SourceFacts {
    QString name; // empty if only the build can tell
    SourceCode code = SourceCode::Python;
    QStringList frameworks;   // that its build may import
    QStringList requirements; // as its archive states them; a build may add more
    QStringList buildRequirements;
    QString digest; // of a folder's files
    const CompiledPackage* known = nullptr;

    // Whether even its metadata needs more than an isolated build has.
    bool needsMoreThanIsolation() const { return known || code == SourceCode::Cuda || !frameworks.isEmpty(); }
};

// Reads an archive or a folder with this Python, and runs none of its code. What the catalog knows goes first.
SourceFacts readSource(const QString& path, const QString& name, const CompiledPackage* known,
                       const QString& interpreter, const Task& task);

// For a line of `Consents::direct`. Of a URL only the catalog can tell, since that is fetched by the build.
SourceFacts readDirectLine(const QString& line, const QString& interpreter, const Task& task);

} // namespace gearcheck
