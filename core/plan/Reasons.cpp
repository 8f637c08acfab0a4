#include "core/plan/Reasons.h"

#include "core/plan/DerivedRelease.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

QString titleOf(const RequestedPackage& requested)
{
    return requested.framework ? requested.framework->title : requested.name();
}

// A release that would run by itself lost to what the rest of the set needs, or to one with machine code.
Message whyNotInSet(const Candidate& newer, const QString& release, const MatchedSet& set)
{
    const Candidate* chosen = findBy(set.members, &Candidate::requested, newer.requested);
    if (newer.throughPtx && !chosen->throughPtx)
        return {"reason-newer-ptx", {release}};
    for (const Candidate& member : set.members) {
        const QString clash = &member == chosen ? QString() : member.needs.clashWith(newer.needs);
        if (clash == "cudnn" && (newer.needs.unknownCudnn || member.needs.unknownCudnn))
            return {"reason-newer-cudnn-unknown", {release}};
        if (!clash.isEmpty())
            return {"reason-newer-clash", {release, titleOfShare(clash)}};
    }
    return {"reason-newer-shared", {release}};
}

Message whyPassedOver(const Candidate& newer, const MatchedSet& set, const PlanRequest& request)
{
    const bool alone = set.members.size() == 1;
    const QString release = (alone ? QString() : titleOf(*newer.requested) + ' ') + newer.version().text();
    switch (newer.obstacle) {
    case Obstacle::GpuTooOld:
    case Obstacle::GpuTooNew:
        return {request.ordinaryIndexOnly ? "reason-newer-index" : "reason-newer-card", {release}};
    case Obstacle::Fault:
        return {"reason-newer-broken", {release}};
    case Obstacle::Driver:
        return {"reason-newer-driver", {release, newer.needed.text()}};
    case Obstacle::Python:
        return {"reason-newer-python",
                {release, request.python.isValid() ? request.python.majorMinor().text() : request.pythons}};
    case Obstacle::Index:
        return {"reason-newer-index", {release}};
    case Obstacle::None:
        return whyNotInSet(newer, release, set);
    default:
        return {"reason-newer-system", {release}};
    }
}

// The package of which no release that runs here takes the next PyTorch, or else one that holds it to an older CUDA.
std::optional<Message> packageThatChooses(qsizetype member, const Version& next, const MatchedSet& set,
                                          const QList<QList<Candidate>>& choices)
{
    const Candidate& chosen = set.members[member];
    std::optional<Message> byCuda;
    for (qsizetype at = 0; chosen.requested->name() == "torch" && at < set.members.size(); ++at) {
        const ExtraRelease* run = set.members[at].extra;
        const auto takesNext = [&](const Candidate& one) {
            return one.obstacle == Obstacle::None && Specifier::of(one.extra->torch).admits(next);
        };
        if (!run)
            continue;
        const QString package = QString(run->distribution + ' ' + run->version.text()).trimmed();
        const QList<Candidate> takers = filtered(choices[at], takesNext);
        const auto asGood = [&](const Candidate& one) { return one.cost <= set.members[at].cost; };
        if (set.members[at].requested->compiled && !run->fromSource && !findIf(takers, asGood))
            return Message{"reason-wheel-chooses", {package}};
        if (takers.isEmpty() || (set.members[at].requested->compiled && !findIf(takers, asGood)))
            return Message{"reason-package-chooses", {package, "torch" + run->torch}};
        const auto hasOtherCuda = [&](const Candidate& one) {
            return one.version() == next && one.obstacle == Obstacle::None && !one.lastResort &&
                   one.needs.clashWith(set.members[at].needs) == "CUDA";
        };
        if (!byCuda && findIf(choices[member], hasOtherCuda))
            byCuda = Message{"reason-package-chooses", {package, QString("CUDA %1").arg(chosen.build->cuda.part(0))}};
    }
    return byCuda;
}

QList<Message> whyNotNewer(qsizetype member, const QList<QList<Candidate>>& choices, const MatchedSet& set,
                           const PlanRequest& request)
{
    const Candidate& chosen = set.members[member];
    const QList<Candidate>& candidates = choices[member];
    const QList<Candidate> newer = filtered(candidates, [&](const Candidate& one) {
        return one.version() > chosen.version() && (one.release || one.obstacle != Obstacle::NoBuild);
    });
    if (newer.isEmpty())
        return {};
    if (const auto near = request.near.find(chosen.requested->name()); near != request.near.end()) {
        const Version& wanted = near->second.version;
        if (wanted == chosen.version())
            return {{"reason-same-release"}};
        return {{"reason-nearest", {titleOf(*chosen.requested), wanted.text()}}};
    }
    if (request.asOf.isValid() && chosen.release)
        return {{"reason-as-of", {request.asOf.toString(Qt::ISODate)}}};
    if (const auto chooser = packageThatChooses(member, newer.last().version(), set, choices))
        return {*chooser};
    QList<Message> reasons{whyPassedOver(newer.first(), set, request)};
    if (const Candidate* runs = findBy(newer, &Candidate::obstacle, Obstacle::None); runs && !request.resolved.empty())
        reasons.prepend(whyPassedOver(*runs, set, request)); // it is the resolver that has passed this one over
    // Each release's best build comes first, and only that tells what holds the release back.
    const Candidate* unlockable = findIf(newer, [&](const Candidate& one) {
        return one.obstacle == Obstacle::Driver && findBy(newer, &Candidate::version, one.version()) == &one;
    });
    if (unlockable && unlockable != &newer.first())
        reasons << whyPassedOver(*unlockable, set, request);
    return reasons;
}

// Only the catalog's own packages are known to work without a GPU.
Message cpuPlanReason(const MatchedSet& set, const PlanningContext& context)
{
    const auto isKnown = [](const Requirement& other) { return other.name == "numpy" || isCompanion(other.name); };
    const auto mayNeedGpu = [](const Candidate& member) { return member.extra && member.requested->extra->gpuOnly; };
    const bool allKnown = !findIf(set.members, mayNeedGpu) && context.request.conda.isEmpty() &&
                          context.request.consents.direct.isEmpty() &&
                          std::ranges::all_of(context.parsed.others, isKnown);
    if (allKnown && !(set.members.isEmpty() && context.parsed.others.isEmpty()))
        return {"reason-cpu"};
    const bool hasFramework = findIf(set.members, [](const Candidate& member) { return member.release != nullptr; });
    return {hasFramework ? "reason-cpu-in-part" : "reason-card-need-unknown"};
}

bool isPastCatalog(const Version& version, const QString& framework, const Catalog& catalog)
{
    return version > catalog.framework(framework)->releases.first().version;
}

bool isPastCatalog(const Candidate& member, const Catalog& catalog)
{
    return member.release && isPastCatalog(member.version(), member.requested->name(), catalog);
}

Findings doubtsAbout(const Candidate& member, const PlanningContext& context)
{
    const RequestedPackage& requested = *member.requested;
    const QStringList release{titleOf(requested), member.version().text()};
    const Subject subject{.framework = requested.name()};
    Findings findings;
    if (member.release && requested.derived.isValid() && !context.catalog.release(requested.name(), member.version()))
        findings << makeFinding(isPastCatalog(member, context.catalog) ? "plan-newer-than-catalog" : "plan-derived",
                                release + QStringList{requested.derived.text()}, subject);
    if (const auto near = context.request.near.find(requested.name());
        member.release && near != context.request.near.end() && near->second.version > member.version() &&
        near->second.version > context.catalog.framework(requested.name())->releases.first().version)
        findings << makeFinding("plan-replaces-newer",
                                {titleOf(requested), near->second.version.text(), member.version().text()}, subject);
    if (member.extra && !requested.compiled &&
        context.catalog.extra(requested.name())->newestBefore(member.extra->distribution, member.version()))
        findings << makeFinding(
            "plan-newer-than-catalog",
            release + QStringList{context.catalog.extra(requested.name())->releases.first().version.text()});
    return findings;
}

QList<Message> whyItRuns(const Plan& plan, const MatchedSet& set, const PlanningContext& context)
{
    if (context.cards.isEmpty())
        return {plan.cuda.isValid() ? Message{"reason-cuda-on-cpu"} : cpuPlanReason(set, context)};
    if (std::ranges::any_of(set.members, [&](const Candidate& one) { return isPastCatalog(one, context.catalog); }))
        return {}; // a finding says that this is not known
    QList<Message> reasons;
    const QList<Candidate> onCard = filtered(set.members, &Candidate::onCard);
    for (const Gpu& card : onCard.isEmpty() ? QList<Gpu>() : context.cards) {
        const QList<Fit> fits = transformed(onCard, [&](const Candidate& member) {
            return fitOf(member.stack, card, context.machine, context.catalog);
        });
        const char* ready = findBy(fits, &Fit::compilesSome, true) ? "reason-card-some-ptx" : "reason-card";
        reasons << Message{findBy(fits, &Fit::kind, Fit::Kind::RunsThroughPtx) ? "reason-card-ptx" : ready,
                           {card.shortName(), capabilityText(card.capability)}};
    }
    if (!plan.cuda.isValid())
        return reasons;
    const Version& driver = context.machine.driver.version;
    const Version needed = std::ranges::max(transformed(set.members, &Candidate::needed));
    if (driver.isValid())
        reasons << Message{"reason-driver", {driver.text(), plan.cuda.text()}};
    else if (needed.isValid())
        reasons << Message{"reason-driver-needed", {needed.text()}};
    if (std::ranges::count_if(onCard, [](const Candidate& one) { return one.needs.shares.contains("cudnn"); }) > 1)
        reasons << Message{"reason-shared", {QString::number(plan.cuda.part(0))}};
    if (const Candidate* capped = findIf(set.members, [](const Candidate& one) { return one.cudnnBelow.isValid(); }))
        reasons << Message{"reason-cudnn-cap", {capped->cudnnBelow.text()}};
    const bool fromConda = !plan.conda.filter("cudatoolkit").isEmpty();
    if (plan.toolchain.wanted && plan.toolchain.cudas.isEmpty()) // a finding asks for a toolkit
        return reasons;
    return reasons << Message{fromConda ? "reason-conda-cuda" : "reason-no-toolkit"};
}

// Tries the request without its version, so that the hint can name a release that does run.
QString nearestThatRuns(const RequestedPackage& requested, const PlanningContext& context, const Version& asked)
{
    if (requested.compiled)
        return {};
    RequestedPackage any = requested;
    any.wanted.specifier.clauses.clear();
    if (any.extra)
        any.extra = std::make_shared<Extra>(admittedReleases(*context.catalog.extra(any.name()), any.wanted, {}));
    QList<Candidate> running =
        filtered(candidatesFor(any, context), [](const Candidate& one) { return one.obstacle == Obstacle::None; });
    if (findBy(running, &Candidate::throughPtx, false))
        running.removeIf([](const Candidate& one) { return one.throughPtx; });
    const QList<Candidate> later = filtered(running, [&](const Candidate& one) { return one.version() > asked; });
    if (running.isEmpty())
        return {};
    return requested.name() + "==" + (later.isEmpty() ? running.first() : later.last()).version().text();
}

// The pins of torchvision and its like that rule out the newest release asked for.
QStringList conflictingCompanions(const RequestedPackage& requested, const PlanningContext& context)
{
    const Release* release =
        findIf(requested.framework->releases, [&](const Release& one) { return requested.wanted.admits(one.version); });
    return transformed(
        filtered(context.parsed.others,
                 [&](const Requirement& other) { return release && rejectsCompanionOf(*release, other); }),
        &Requirement::text);
}

} // namespace

void addReasons(Plan& plan, const MatchedSet& set, const QList<QList<Candidate>>& choices,
                const PlanningContext& context)
{
    QList<Message> reasons = whyItRuns(plan, set, context) + plan.reasons;
    bool newest = findIf(set.members, [](const Candidate& one) { return !one.requested->compiled; });
    for (qsizetype at = 0; at < set.members.size(); ++at) {
        const Candidate& member = set.members[at];
        const RequestedPackage& requested = *member.requested;
        if (requested.compiled)
            continue;
        const QList<Message> whyOlder = whyNotNewer(at, choices, set, context.request);
        reasons += whyOlder;
        if (at == 0 && member.release && !isPastCatalog(member, context.catalog)) // a finding speaks of that
            plan.whyThisRelease = whyOlder.value(
                0, {requested.wanted.specifier.clauses.isEmpty() ? "reason-newest-that-runs" : "reason-as-asked"});
        newest &= member.version() == (requested.framework
                                           ? requested.framework->releases.first().version
                                           : context.catalog.extra(requested.name())->releases.first().version);
        newest &= !member.release || context.catalog.release(requested.name(), member.version());
        plan.findings += doubtsAbout(member, context);
    }
    if (newest)
        reasons << Message{"reason-newest"};
    plan.reasons.clear();
    for (const Message& reason : reasons) {
        if (!plan.reasons.contains(reason))
            plan.reasons << reason;
    }
}

Finding explainNoCandidate(const RequestedPackage& requested, const QList<Candidate>& candidates,
                           const PlanningContext& context)
{
    const QString& request = requested.wanted.text;
    const Machine& machine = context.machine;
    const Gpu card = context.cards.value(0);
    const Subject subject{.framework = requested.name(), .card = card.name};
    const Candidate nearest =
        candidates.isEmpty() ? Candidate() : *std::ranges::max_element(candidates, {}, &Candidate::obstacle);
    const QString instead = nearestThatRuns(
        requested, context, candidates.isEmpty() ? Range(requested.wanted.specifier).lowest() : nearest.version());
    const QStringList aboutCard{request, card.shortName(), instead};
    switch (nearest.obstacle) {
    case Obstacle::GpuTooOld:
        return makeFinding(instead.isEmpty() ? "plan-gpu-too-old" : "plan-needs-older", aboutCard, subject);
    case Obstacle::GpuTooNew:
        if (card.capability / 10 > context.catalog.toolkits.last().highestCapability / 10)
            return makeFinding("plan-card-unknown", {card.shortName(), context.catalog.date.toString(Qt::ISODate)},
                               subject);
        return makeFinding(instead.isEmpty() ? "plan-gpu-too-new" : "plan-needs-newer", aboutCard, subject,
                           {nearest.symptom});
    case Obstacle::Fault:
        return makeFinding("plan-broken-on-card", {request, card.shortName()}, subject, {nearest.symptom});
    case Obstacle::System:
        return makeFinding("plan-system-too-old", {request, nearest.needed.text(), machine.glibc.text()}, subject);
    case Obstacle::Driver: {
        const auto waiting =
            filtered(candidates, [](const Candidate& one) { return one.obstacle == Obstacle::Driver; });
        const Version lowest = std::ranges::min(transformed(waiting, &Candidate::needed));
        return makeFinding("plan-driver-too-old",
                           {request, card.shortName(), lowest.text(), machine.driver.version.text()}, subject);
    }
    case Obstacle::Python: {
        const PythonRange& pythons = nearest.release ? nearest.release->python : nearest.extra->python;
        const PlanRequest& asked = context.request;
        return makeFinding("plan-python",
                           {request, asked.python.isValid() ? asked.python.majorMinor().text() : asked.pythons,
                            pythons.oldest.text(), pythons.newest.text()},
                           subject);
    }
    default:
        if (requested.compiled && requested.compiled->systems.isEmpty())
            return makeFinding("plan-no-build", {request, context.catalog.date.toString(Qt::ISODate)}, subject);
        if (requested.extra)
            return makeFinding("plan-extra-needs-linux", {requested.name()});
        if (!context.wantsCard(requested) && !requested.framework->hasCpuBuild())
            return makeFinding("plan-needs-card", {titleOf(requested)}, subject);
        if (const QStringList pins = conflictingCompanions(requested, context); candidates.isEmpty() && !pins.isEmpty())
            return makeFinding("plan-no-common-set", {(QStringList{request} + pins).join(", ")}, subject);
        return makeFinding("plan-no-build", {request, context.catalog.date.toString(Qt::ISODate)}, subject);
    }
}

} // namespace gearcheck
