#include "core/plan/Conflicts.h"

#include "core/util/Lists.h"

namespace gearcheck {
namespace {

std::optional<MatchedSet> setOn(const Machine& machine, const PlanningContext& context)
{
    const PlanningContext there{context.request, context.parsed, machine, context.catalog, context.cards};
    const auto candidates = [&](const RequestedPackage& requested) { return candidatesFor(requested, there); };
    return cheapestSet(transformed(context.parsed.members, candidates), there);
}

} // namespace

Finding nameConflict(const QList<QList<Candidate>>& choices, const PlanningContext& context)
{
    const QList<RequestedPackage>& members = context.parsed.members;
    for (qsizetype second = 1; second < members.size(); ++second) {
        for (qsizetype first = 0; first < second; ++first) {
            const auto one = cheapestSet({choices[first]}, context);
            const auto other = cheapestSet({choices[second]}, context);
            if (one && other && !cheapestSet({choices[first], choices[second]}, context))
                return makeFinding("plan-conflict", {members[first].wanted.text, members[second].wanted.text,
                                                     titleOfShare(one->needs.clashWith(other->needs))});
        }
    }
    const QList<Requirement> shared =
        filtered(context.parsed.others, [](const Requirement& other) { return isSharedPackage(other.name); });
    return makeFinding(
        "plan-no-common-set",
        {transformed(transformed(members, &RequestedPackage::wanted) + shared, &Requirement::text).join(", ")});
}

Findings changesThatEndConflict(const PlanningContext& context)
{
    Findings findings;
    if (context.cards.isEmpty())
        return findings;
    Machine changed{.os = context.machine.os, .glibc = context.machine.glibc, .gpus = context.machine.gpus};
    if (const auto set = setOn(changed, context); set && context.machine.driver.version.isValid())
        findings << makeFinding("plan-driver-would-help",
                                {std::ranges::max(transformed(set->members, &Candidate::needed)).text()});
    changed = {.os = Os::Wsl2, .gpus = context.machine.gpus, .driver = context.machine.driver};
    if (context.machine.os == Os::Windows && setOn(changed, context))
        findings << makeFinding("plan-wsl-would-help");
    return findings;
}

} // namespace gearcheck
