#include "core/plan/OpenSet.h"

#include "core/plan/Recipe.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

// Which PyTorch and Python a release needs is in its metadata, so the resolver sees to those.
Needs undeclaredNeedsOf(const Candidate& candidate)
{
    Needs needs = candidate.needs;
    needs.shares.erase("torch");
    needs.python = {};
    return needs;
}

class RangeFinder {
public:
    RangeFinder(const MatchedSet& set, const QList<QList<Candidate>>& choices, const PlanningContext& context)
        : m_set(set), m_choices(choices), m_context(context)
    {}

    // Empty if the member must stay as it is planned.
    QString rangeOf(qsizetype member, bool byPackages) const
    {
        const Candidate& chosen = m_set.members[member];
        const RequestedPackage& requested = *chosen.requested;
        const bool pinned = findIf(requested.wanted.specifier.clauses, [](const Specifier::Clause& clause) {
            return clause.comparison.startsWith("==") && !clause.wildcard;
        });
        if (pinned || m_context.request.near.contains(requested.name()) || !requested.openRange.isEmpty())
            return {};
        const QList<Candidate> fitting =
            byPackages ? filtered(m_choices[member], [&](const Candidate& one) { return fits(one, member); })
                       : QList{chosen};
        const auto firstOf = [](const Candidate& one) { return one.extra ? one.extra->from : one.version(); };
        const Version lowest = std::ranges::min(transformed(fitting, firstOf));
        const Version highest = std::ranges::max(transformed(fitting, &Candidate::version));
        const bool endless = mayBeNewer(chosen, highest);
        if (!endless && lowest == highest)
            return {};
        QStringList clauses{">=" + lowest.text(), endless ? QString() : "<=" + highest.text(),
                            requested.wanted.specifier.text()};
        for (const Version& version : knownReleasesOf(chosen)) {
            if (lowest < version && version < highest && !findBy(fitting, &Candidate::version, version))
                clauses << "!=" + version.text();
        }
        clauses.removeAll(QString());
        clauses.removeDuplicates();
        return clauses.join(',');
    }

private:
    bool fits(const Candidate& candidate, qsizetype member) const
    {
        const Candidate& chosen = m_set.members[member];
        if (candidate.obstacle != Obstacle::None || candidate.throughPtx > chosen.throughPtx ||
            candidate.lastResort > chosen.lastResort ||
            (chosen.extra && candidate.extra->distribution != chosen.extra->distribution))
            return false;
        for (qsizetype at = 0; at < m_set.members.size(); ++at) {
            const Candidate& other = m_set.members[at];
            if (at == member)
                continue;
            const bool follows = candidate.release && other.requested->compiled && !other.extra->torch.isEmpty();
            if (!follows && !undeclaredNeedsOf(candidate).clashWith(undeclaredNeedsOf(other)).isEmpty())
                return false;
            const auto pairs = [&](const Candidate& run) {
                const bool noWorse =
                    !other.requested->compiled || !m_context.request.prefersWheels || run.cost <= other.cost;
                return run.obstacle == Obstacle::None && noWorse && run.needs.clashWith(candidate.needs).isEmpty();
            };
            if (candidate.release && hidesItsTie(other) && !findIf(m_choices[at], pairs))
                return false;
        }
        return true;
    }

    static bool hidesItsTie(const Candidate& member) { return member.extra && member.requested->extra->undeclaredTie; }

    QList<Version> knownReleasesOf(const Candidate& chosen) const
    {
        if (chosen.release)
            return transformed(m_context.catalog.framework(chosen.requested->name())->releases, &Release::version);
        const auto isAlike = [&](const ExtraRelease& run) {
            return run.distribution == chosen.extra->distribution && run.isFor(m_context.machine.os);
        };
        return transformed(filtered(m_context.catalog.extra(chosen.requested->name())->releases, isAlike),
                           &ExtraRelease::version);
    }

    // A release that came out after the catalog is worth a try if the newest known one runs.
    bool mayBeNewer(const Candidate& chosen, const Version& highest) const
    {
        const auto holdsTorch = [](const Candidate& one) { return hidesItsTie(one) && !one.extra->torch.isEmpty(); };
        const bool tied = chosen.extra ? hidesItsTie(chosen)
                                       : chosen.requested->name() == "torch" && findIf(m_set.members, holdsTorch);
        return !tied && !m_context.request.asOf.isValid() && highest >= knownReleasesOf(chosen).first();
    }

    const MatchedSet& m_set;
    const QList<QList<Candidate>>& m_choices;
    const PlanningContext& m_context;
};

} // namespace

OpenSet openSetOf(const Plan& plan, const MatchedSet& set, const QList<QList<Candidate>>& choices,
                  const PlanningContext& context)
{
    const QList<Requirement>& others = context.parsed.others;
    const QList<Requirement> planned = transformed(plan.requirements, Requirement::of);
    OpenSet open{.requirements = transformed(others, &Requirement::text)};
    open.byPackages = !context.request.joined.isEmpty() ||
                      findIf(set.members, [](const Candidate& one) { return one.extra && !one.requested->compiled; }) ||
                      findIf(others, [](const Requirement& other) { return !isCompanion(other.name); });
    const RangeFinder finder(set, choices, context);
    // uv decides in this order, so the packages choose their releases before the frameworks do.
    for (qsizetype at = set.members.size() - 1; at >= 0; --at) {
        const Candidate& member = set.members[at];
        if (member.requested->compiled) // it follows once the framework is known
            continue;
        const QString stem = nameWithExtras(member, context.machine.os);
        const QString name = Requirement::of(stem).name;
        const QString range = finder.rangeOf(at, open.byPackages);
        if (range.isEmpty()) {
            // The ordinary index knows a release without its flavour.
            open.requirements << findBy(planned, &Requirement::name, name)->text.section('+', 0, 0);
        } else {
            open.requirements << stem + range;
            open.free << name;
        }
        if (member.extra)
            open.requirements += filtered(member.extra->requirements,
                                          [&](const QString& text) { return plan.requirements.contains(text); });
        else
            open.requirements += member.requested->framework->packaging.alsoInstall;
        if (member.release && !open.byPackages) // these most likely hold for a later release too
            open.requirements +=
                member.release->caps + member.build->targetFor(context.machine.os)->requirements.mid(1);
    }
    for (const Requirement& companion :
         filtered(planned, [](const Requirement& one) { return isCompanion(one.name); })) {
        if (!open.byPackages && open.free.isEmpty())
            break;
        const Version lowest = Range(companion.specifier).lowest();
        open.requirements << companion.name + (open.byPackages || !lowest.isValid() ? QString() : ">=" + lowest.text());
        open.free << companion.name;
    }
    open.requirements.removeDuplicates();
    return open.free.isEmpty() ? OpenSet() : open;
}

} // namespace gearcheck
