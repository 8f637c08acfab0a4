#pragma once

#include "core/resolve/Resolving.h"
#include "core/setup/SetupRequest.h"

namespace gearcheck {

// Resolves a request until the list and its plan agree. The machine bounds the choice, the packages choose within
// those bounds, and the planner then finds the builds for what they chose.
class MatchedResolution {
public:
    // `first` is the plan that the user has seen. A later one never asks for more consent, or leaves out more GPUs.
    MatchedResolution(Plan first, const Machine& machine, SetResolver& resolver);

    // Adds to the request whatever joins the set. Throws a Failure.
    Lockfile resolve(SetupRequest& request, const Plan& plan) const { return match(request, plan, std::nullopt); }
    // Throws a Failure if the request has no set that could replace the first.
    Plan planFor(const SetupRequest& request) const;

private:
    Lockfile match(SetupRequest& request, const Plan& plan, std::optional<Lockfile> list) const;
    std::optional<Lockfile> resolveOpen(const Plan& plan) const;
    Lockfile resolveExact(const SetupRequest& request, const Plan& plan, const QList<LockedPackage>& chosen) const;
    QStringList newcomersIn(const Lockfile& list, const SetupRequest& request, const Plan& plan) const;
    std::optional<Lockfile> joinNewcomers(SetupRequest& request, const Plan& plan, const Lockfile& list) const;

    Plan m_first;
    const Machine& m_machine;
    SetResolver& m_resolver;
};

// Whether resolving failed over the packages themselves, so that another choice may succeed.
bool isConflict(const Failure& failure);

} // namespace gearcheck
