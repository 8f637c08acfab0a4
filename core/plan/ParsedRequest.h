#pragma once

#include "core/catalog/CompiledCatalog.h"
#include "core/plan/Plan.h"

namespace gearcheck {

// One member of the set: a framework, or an extra that has GPU needs of its own.
struct RequestedPackage {
    Requirement wanted;
    std::shared_ptr<const Framework> framework;
    std::shared_ptr<const Extra> extra; // with only the releases that the request admits
    Version derived;                    // a release that the catalog lacks, assumed to be like the nearest known one
    QString openRange;                  // the requested range, if `derived` is only a placeholder for a release in it
    bool named = true;                  // false: another package needs it
    const CompiledPackage* compiled = nullptr; // then `extra` has the ways to get it

    const QString& name() const { return wanted.name; }
};

struct ParsedRequest {
    QList<RequestedPackage> members; // frameworks first
    QList<Requirement> others;
};

// Throws a Failure for a malformed request.
ParsedRequest parseRequest(const PlanRequest& request, const Catalog& catalog);

} // namespace gearcheck
