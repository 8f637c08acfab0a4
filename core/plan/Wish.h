#pragma once

#include "core/base/Requirement.h"
#include "core/plan/Plan.h"

namespace gearcheck {

// One member of the set: a framework, or an extra that has GPU needs of its own.
struct Wish {
    Requirement wanted;
    std::shared_ptr<const Framework> framework;
    const Extra* extra = nullptr;
    Version derived;   // a release that the catalog lacks, and that is taken to be like its neighbour
    QString openRange; // what was asked for, where that release only stands for whichever the index has in it

    const QString& name() const { return wanted.name; }
};

struct Wishes {
    QList<Wish> members; // frameworks first
    QList<Requirement> others;
};

// Throws a Failure for a malformed request.
Wishes wishesOf(const Request& request, const Catalog& catalog);

} // namespace gearcheck
