#include "core/plan/OlderReleases.h"

#include "core/util/Lists.h"

namespace gearcheck {
namespace {

bool isTorchHeldBelow(const Extra& extra, const PlanningContext& context)
{
    const RequestedPackage* torch = findBy(context.parsed.members, &RequestedPackage::name, QString("torch"));
    const auto near = context.request.near.find("torch");
    if (!torch)
        return false;
    const Range held =
        near == context.request.near.end() ? Range(torch->wanted.specifier) : Range("==" + near->second.version.text());
    return std::ranges::none_of(
        extra.releases, [&](const ExtraRelease& run) { return held.meets(Range(Range(run.torch).lowest(), {})); });
}

// Only for a package that stands alone, and that would at least run on the CPU.
bool isMachineTooOld(const RequestedPackage& requested, const PlanningContext& context)
{
    const Extra& extra = *requested.extra;
    const ExtraRelease& oldest = extra.releases.last();
    const QList<Candidate> candidates = candidatesFor(requested, context);
    return !extra.gpuOnly && extra.brings.isEmpty() && oldest.torch.isEmpty() && oldest.requirements.isEmpty() &&
           !findBy(candidates, &Candidate::obstacle, Obstacle::None) && findIf(candidates, [](const Candidate& one) {
               return QList{Obstacle::GpuTooOld, Obstacle::Driver, Obstacle::Python}.contains(one.obstacle);
           });
}

// The requirement for the releases before the catalog's entries. No value if the package can do with those entries.
std::optional<Requirement> olderRequirementFor(const RequestedPackage& requested, const PlanningContext& context)
{
    const Extra* entry = context.catalog.extra(requested.name());
    const auto isUnusual = [&](const ExtraRelease& run) { return run.distribution != requested.name(); };
    if (!entry || !requested.extra || requested.compiled || requested.extra->releases.isEmpty() ||
        findIf(entry->releases, isUnusual))
        return std::nullopt;
    const auto isBelow = [&](const QString& name) {
        const Extra* brought = context.catalog.extra(name);
        return brought && isTorchHeldBelow(*brought, context);
    };
    if (!isTorchHeldBelow(*requested.extra, context) && !findIf(entry->brings, isBelow) &&
        !isMachineTooOld(requested, context))
        return std::nullopt;
    const QString& text = requested.wanted.text;
    const bool hasVersions = !Requirement::of(text).specifier.clauses.isEmpty();
    const auto older = Requirement::parse(text + (hasVersions ? ",<" : "<") + entry->releases.last().from.text());
    return older && !Range(older->specifier).isEmpty() ? older : std::nullopt;
}

} // namespace

std::optional<ParsedRequest> withOlderReleases(const PlanningContext& context)
{
    ParsedRequest older{{}, context.parsed.others};
    for (const RequestedPackage& requested : context.parsed.members) {
        if (const auto requirement = olderRequirementFor(requested, context))
            older.others << *requirement;
        else
            older.members << requested;
    }
    return older.members.size() < context.parsed.members.size() ? std::optional(older) : std::nullopt;
}

} // namespace gearcheck
