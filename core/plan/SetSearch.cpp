#include "core/plan/SetSearch.h"

#include "core/util/Lists.h"

namespace gearcheck {
namespace {

using Options = QList<const Candidate*>;

// Depth-first search. Each choice prunes the other members' options, which finds dead ends and bounds the cost.
void extend(const MatchedSet& partial, const QList<Options>& open, std::optional<MatchedSet>& best)
{
    int leastCost = partial.cost;
    QList<Options> fitting;
    for (const Options& options : open) {
        fitting << filtered(options,
                            [&](const Candidate* option) { return partial.needs.clashWith(option->needs).isEmpty(); });
        if (fitting.last().isEmpty())
            return;
        leastCost += fitting.last().first()->cost;
    }
    if (fitting.isEmpty()) {
        if (!best || partial.cost < best->cost)
            best = partial;
        return;
    }
    const Options next = fitting.takeFirst();
    for (const Candidate* option : next) {
        if (best && leastCost - next.first()->cost + option->cost >= best->cost)
            return;
        extend({partial.members + QList{*option}, partial.needs.with(option->needs).value_or(Needs()),
                partial.cost + option->cost},
               fitting, best);
    }
}

} // namespace

std::optional<MatchedSet> cheapestSet(const QList<QList<Candidate>>& choices, const PlanningContext& context)
{
    QList<Options> open;
    for (const QList<Candidate>& candidates : choices) {
        open << filtered(transformed(candidates, [](const Candidate& one) { return &one; }),
                         [](const Candidate* one) { return one->obstacle == Obstacle::None; });
        std::ranges::stable_sort(open.last(), {}, &Candidate::cost);
    }
    MatchedSet start{.needs = {.python = {Version("3.0"), Version("3.99")}}};
    for (const Requirement& other : context.parsed.others) {
        Range& range = start.needs.shares[other.name];
        range = range & (other.marker.isEmpty() ? Range(other.specifier) : Range());
    }
    // Keep only the libraries that a member can also constrain, since the search copies this map often.
    std::erase_if(start.needs.shares, [](const auto& share) { return !isSharedPackage(share.first); });
    for (const Bound& bound : context.request.bounds) {
        if (const QString major = bound.constraints.filter("cuda==").value(0); major.startsWith("cuda=="))
            start.needs.cudaMajors = {major.section("==", 1).toInt()};
    }
    std::optional<MatchedSet> best;
    extend(start, open, best);
    return best;
}

} // namespace gearcheck
