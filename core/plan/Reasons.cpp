#include "core/plan/Reasons.h"

#include "core/base/Lists.h"

namespace gearcheck {
namespace {

QString titleOf(const Wish& wish)
{
    return wish.framework ? wish.framework->title : wish.name();
}

Message whyPassedOver(const Candidate& newer, bool alone, const Request& request)
{
    const QString release = (alone ? QString() : titleOf(*newer.wish) + ' ') + newer.version().text();
    switch (newer.obstacle) {
    case Obstacle::GpuTooOld:
    case Obstacle::GpuTooNew:
        return {request.ordinaryIndexOnly ? "reason-newer-index" : "reason-newer-card", {release}};
    case Obstacle::Driver:
        return {"reason-newer-driver", {release, newer.needed.text()}};
    case Obstacle::Python:
        return {"reason-newer-python",
                {release, request.python.isValid() ? request.python.majorMinor().text() : request.pythons}};
    case Obstacle::Index:
        return {"reason-newer-index", {release}};
    case Obstacle::None:
        return {newer.throughPtx ? "reason-newer-ptx" : "reason-newer-shared", {release}};
    default:
        return {"reason-newer-system", {release}};
    }
}

QList<Message> whyNotNewer(const Candidate& chosen, const QList<Candidate>& candidates, bool alone,
                           const Request& request)
{
    const QList<Candidate> newer =
        keptWhere(candidates, [&](const Candidate& one) { return one.version() > chosen.version(); });
    if (newer.isEmpty())
        return {};
    if (request.near.contains(chosen.wish->name()))
        return {{"reason-nearest", {titleOf(*chosen.wish), request.near.at(chosen.wish->name()).version.text()}}};
    if (request.asOf.isValid() && chosen.release)
        return {{"reason-as-of", {request.asOf.toString(Qt::ISODate)}}};
    QList<Message> reasons{whyPassedOver(newer.first(), alone, request)};
    // Each release's best build comes first, and only that tells what holds the release back.
    const Candidate* unlockable = firstWhere(newer, [&](const Candidate& one) {
        return one.obstacle == Obstacle::Driver && firstWith(newer, &Candidate::version, one.version()) == &one;
    });
    if (unlockable && unlockable != &newer.first())
        reasons << whyPassedOver(*unlockable, alone, request);
    return reasons;
}

// Only the catalog's own packages are known to do without a card.
Message whyItRunsWithoutACard(const MatchedSet& set, const Setting& setting)
{
    static const QStringList known{"numpy", "torchvision", "torchaudio"};
    const bool allKnown =
        setting.request.conda.isEmpty() && setting.request.consents.direct.isEmpty() &&
        std::ranges::all_of(setting.wishes.others, [](const Requirement& other) { return known.contains(other.name); });
    if (allKnown && !(set.members.isEmpty() && setting.wishes.others.isEmpty()))
        return {"reason-cpu"};
    const bool hasFramework =
        firstWhere(set.members, [](const Candidate& member) { return member.release != nullptr; });
    return {hasFramework ? "reason-cpu-in-part" : "reason-card-need-unknown"};
}

QList<Message> whyItRuns(const Plan& plan, const MatchedSet& set, const Setting& setting)
{
    if (setting.cards.isEmpty())
        return {plan.cuda.isValid() ? Message{"reason-cuda-on-cpu"} : whyItRunsWithoutACard(set, setting)};
    QList<Message> reasons;
    const QList<Candidate> onCard = keptWhere(set.members, &Candidate::onCard);
    for (const Gpu& card : onCard.isEmpty() ? QList<Gpu>() : setting.cards) {
        const bool ptx = std::ranges::any_of(onCard, [&](const Candidate& member) {
            return fitOf(member.stack, card, setting.machine, setting.catalog).kind == Fit::Kind::RunsThroughPtx;
        });
        reasons << Message{ptx ? "reason-card-ptx" : "reason-card",
                           {card.shortName(), capabilityText(card.capability)}};
    }
    if (!plan.cuda.isValid())
        return reasons;
    const Version& driver = setting.machine.driver.version;
    const Version needed = std::ranges::max(mapped(set.members, &Candidate::needed));
    if (driver.isValid())
        reasons << Message{"reason-driver", {driver.text(), plan.cuda.text()}};
    else if (needed.isValid())
        reasons << Message{"reason-driver-needed", {needed.text()}};
    if (onCard.size() > 1)
        reasons << Message{"reason-shared", {QString::number(plan.cuda.part(0))}};
    if (const Candidate* capped =
            firstWhere(set.members, [](const Candidate& one) { return one.cudnnBelow.isValid(); }))
        reasons << Message{"reason-cudnn-cap", {capped->cudnnBelow.text()}};
    const bool fromConda = !plan.conda.filter("cudatoolkit").isEmpty();
    return reasons << Message{fromConda ? "reason-conda-cuda" : "reason-no-toolkit"};
}

// The request without its version, so that the hint can name a release that does run.
QString nearestThatRuns(const Wish& wish, const Setting& setting, const Version& asked)
{
    Wish any = wish;
    any.wanted.clauses.clear();
    const QList<Candidate> running = keptWhere(candidatesFor(any, setting), [](const Candidate& one) {
        return one.obstacle == Obstacle::None && !one.throughPtx;
    });
    const QList<Candidate> later = keptWhere(running, [&](const Candidate& one) { return one.version() > asked; });
    if (running.isEmpty())
        return {};
    return wish.name() + "==" + (later.isEmpty() ? running.first() : later.last()).version().text();
}

// The pins of torchvision and its like that rule out the newest release asked for.
QStringList companionsAgainst(const Wish& wish, const Setting& setting)
{
    const Release* release =
        firstWhere(wish.framework->releases, [&](const Release& one) { return wish.wanted.admits(one.version); });
    return mapped(keptWhere(setting.wishes.others,
                            [&](const Requirement& other) { return release && rejectsCompanionOf(*release, other); }),
                  &Requirement::text);
}

} // namespace

void addReasons(Plan& plan, const MatchedSet& set, const QList<QList<Candidate>>& choices, const Setting& setting)
{
    QList<Message> reasons = whyItRuns(plan, set, setting) + plan.reasons;
    bool newest = !set.members.isEmpty();
    for (qsizetype at = 0; at < set.members.size(); ++at) {
        const Candidate& member = set.members[at];
        const Wish& wish = *member.wish;
        reasons += whyNotNewer(member, choices[at], set.members.size() == 1, setting.request);
        newest &= member.version() ==
                  (wish.framework ? wish.framework->releases.first().version : wish.extra->releases.first().version);
        if (member.release && wish.derived.isValid() && !setting.catalog.release(wish.name(), member.version()))
            plan.findings << makeFinding("plan-derived", {titleOf(wish), member.version().text(), wish.derived.text()},
                                         {.framework = wish.name()});
    }
    if (newest)
        reasons << Message{"reason-newest"};
    plan.reasons.clear();
    for (const Message& reason : reasons) {
        if (!plan.reasons.contains(reason))
            plan.reasons << reason;
    }
}

Finding whyNone(const Wish& wish, const QList<Candidate>& candidates, const Setting& setting)
{
    const QString& request = wish.wanted.text;
    const Machine& machine = setting.machine;
    const Gpu card = setting.cards.value(0);
    const Subject subject{.framework = wish.name(), .card = card.name};
    const Candidate nearest =
        candidates.isEmpty() ? Candidate() : *std::ranges::max_element(candidates, {}, &Candidate::obstacle);
    const QString instead = nearestThatRuns(
        wish, setting, candidates.isEmpty() ? Range(request.mid(wish.name().size())).lowest() : nearest.version());
    const QStringList aboutCard{request, card.shortName(), instead};
    switch (nearest.obstacle) {
    case Obstacle::GpuTooOld:
        return makeFinding(instead.isEmpty() ? "plan-gpu-too-old" : "plan-needs-older", aboutCard, subject);
    case Obstacle::GpuTooNew:
        if (card.capability / 10 > setting.catalog.toolkits.last().highestCapability / 10)
            return makeFinding("plan-card-unknown", {card.shortName(), setting.catalog.date.toString(Qt::ISODate)},
                               subject);
        return makeFinding(instead.isEmpty() ? "plan-gpu-too-new" : "plan-needs-newer", aboutCard, subject);
    case Obstacle::System:
        return makeFinding("plan-system-too-old", {request, nearest.needed.text(), machine.glibc.text()}, subject);
    case Obstacle::Driver: {
        const auto waiting =
            keptWhere(candidates, [](const Candidate& one) { return one.obstacle == Obstacle::Driver; });
        const Version lowest = std::ranges::min(mapped(waiting, &Candidate::needed));
        return makeFinding("plan-driver-too-old",
                           {request, card.shortName(), lowest.text(), machine.driver.version.text()}, subject);
    }
    case Obstacle::Python: {
        const PythonRange& pythons = nearest.release ? nearest.release->python : nearest.extra->python;
        const Request& asked = setting.request;
        return makeFinding("plan-python",
                           {request, asked.python.isValid() ? asked.python.majorMinor().text() : asked.pythons,
                            pythons.oldest.text(), pythons.newest.text()},
                           subject);
    }
    default:
        if (wish.extra)
            return makeFinding("plan-extra-needs-linux", {wish.name()});
        if (!setting.wantsCard(wish) && wish.name() == "cupy")
            return makeFinding("plan-needs-card", {titleOf(wish)}, subject);
        if (const QStringList pins = companionsAgainst(wish, setting); candidates.isEmpty() && !pins.isEmpty())
            return makeFinding("plan-no-common-set", {(QStringList{request} + pins).join(", ")}, subject);
        return makeFinding("plan-no-build", {request, setting.catalog.date.toString(Qt::ISODate)}, subject);
    }
}

} // namespace gearcheck
