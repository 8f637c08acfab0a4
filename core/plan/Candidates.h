#pragma once

#include "core/diagnose/Fit.h"
#include "core/plan/Needs.h"
#include "core/plan/ParsedRequest.h"

namespace gearcheck {

// Why a build cannot be chosen. Later values are nearer to success, and so more useful to report.
enum class Obstacle { NoBuild, Index, GpuTooOld, GpuTooNew, Fault, System, Driver, Python, Date, None };

// One build or release that could provide a requested package.
struct Candidate {
    const RequestedPackage* requested = nullptr;
    const Release* release = nullptr; // set for a framework
    const Build* build = nullptr;
    const ExtraRelease* extra = nullptr;
    Obstacle obstacle = Obstacle::NoBuild;
    Version needed; // the driver or glibc version that it needs
    CudaBuildInfo stack;
    Version cudnnBelow; // cuDNN from this version on has dropped one of the GPUs
    bool throughPtx = false;
    QString symptom; // of a known fault on one of the GPUs
    Needs needs;
    int cost = 0;            // 0: exactly what was asked for
    bool lastResort = false; // any build on the ordinary index is better

    const Version& version() const { return release ? release->version : extra->version; }
    bool isOnOrdinaryIndex(Os os) const
    {
        return !build || (build->targetFor(os) && build->targetFor(os)->ordinaryIndex);
    }
    bool onCard() const { return build && build->cuda.isValid(); }
};

// The planner's input: a request, for these GPUs of this machine. No GPUs means a CPU-only plan.
struct PlanningContext {
    const PlanRequest& request;
    const ParsedRequest& parsed;
    const Machine& machine;
    const Catalog& catalog;
    QList<Gpu> cards;

    bool wantsCard(const RequestedPackage& requested) const
    {
        const bool followsTorch = requested.compiled && !requested.compiled->torch.isEmpty();
        return !cards.isEmpty() && !request.onProcessor.contains(followsTorch ? "torch" : requested.name());
    }
};

// Whether frameworks limit this package's version, and so must agree on it.
inline bool isSharedPackage(const QString& name)
{
    return name == "numpy" || name == "protobuf" || name == "ml-dtypes";
}

bool rejectsCompanionOf(const Release& release, const Requirement& other);

// Every build that the request admits, those that cannot be chosen included. Newest release first, its best build
// first.
QList<Candidate> candidatesFor(const RequestedPackage& requested, const PlanningContext& context);

} // namespace gearcheck
