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

} // namespace

std::optional<ParsedRequest> withOlderReleases(const PlanningContext& context)
{
    ParsedRequest older{{}, context.parsed.others};
    const auto isBelow = [&](const QString& name) {
        const Extra* brought = context.catalog.extra(name);
        return brought && isTorchHeldBelow(*brought, context);
    };
    for (const RequestedPackage& requested : context.parsed.members) {
        const Extra* entry = requested.extra ? context.catalog.extra(requested.name()) : nullptr;
        const bool hasOneName = entry && !requested.extra->releases.isEmpty() &&
                                std::ranges::all_of(entry->releases, [&](const ExtraRelease& run) {
                                    return run.distribution == requested.name() && !run.fromSource;
                                });
        const Requirement& wanted = requested.wanted;
        const Requirement earlier =
            hasOneName
                ? Requirement::of(wanted.text + (wanted.text.contains(QRegularExpression("[<>=]")) ? ",<" : "<") +
                                  entry->releases.last().from.text())
                : Requirement();
        if (!earlier.name.isEmpty() && !Range(earlier.specifier).isEmpty() &&
            (isTorchHeldBelow(*requested.extra, context) || findIf(entry->brings, isBelow) ||
             isMachineTooOld(requested, context)))
            older.others << earlier;
        else
            older.members << requested;
    }
    return older.members.size() < context.parsed.members.size() ? std::optional(older) : std::nullopt;
}

} // namespace gearcheck
