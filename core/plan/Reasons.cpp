#include "core/plan/Reasons.h"

#include "core/base/Lists.h"

namespace gearcheck {
namespace {

QString titleOf(const Wish& wish)
{
    return wish.framework ? wish.framework->title : wish.name();
}

// A release that would run by itself lost to what the rest of the set needs, or to one with machine code.
Message whyNotInSet(const Candidate& newer, const QString& release, const MatchedSet& set)
{
    static const std::map<QString, QString> titles{{"cudnn", "cuDNN"}, {"cublas", "cuBLAS"}, {"nccl", "NCCL"},
                                                   {"numpy", "NumPy"}, {"torch", "PyTorch"}, {"cuda-runtime", "CUDA"}};
    const Candidate* chosen = firstWith(set.members, &Candidate::wish, newer.wish);
    if (newer.throughPtx && !chosen->throughPtx)
        return {"reason-newer-ptx", {release}};
    for (const Candidate& member : set.members) {
        const QString clash = &member == chosen ? QString() : member.needs.clashWith(newer.needs);
        if (clash == "cudnn" && (newer.needs.unknownCudnn || member.needs.unknownCudnn))
            return {"reason-newer-cudnn-unknown", {release}};
        if (!clash.isEmpty())
            return {"reason-newer-clash", {release, titles.contains(clash) ? titles.at(clash) : clash}};
    }
    return {"reason-newer-shared", {release}};
}

Message whyPassedOver(const Candidate& newer, const MatchedSet& set, const Request& request)
{
    const bool alone = set.members.size() == 1;
    const QString release = (alone ? QString() : titleOf(*newer.wish) + ' ') + newer.version().text();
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

QList<Message> whyNotNewer(const Candidate& chosen, const QList<Candidate>& candidates, const MatchedSet& set,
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
    QList<Message> reasons{whyPassedOver(newer.first(), set, request)};
    // Each release's best build comes first, and only that tells what holds the release back.
    const Candidate* unlockable = firstWhere(newer, [&](const Candidate& one) {
        return one.obstacle == Obstacle::Driver && firstWith(newer, &Candidate::version, one.version()) == &one;
    });
    if (unlockable && unlockable != &newer.first())
        reasons << whyPassedOver(*unlockable, set, request);
    return reasons;
}

// Only the catalog's own packages are known to do without a card.
Message whyItRunsWithoutACard(const MatchedSet& set, const Setting& setting)
{
    const auto isKnown = [](const Requirement& other) { return other.name == "numpy" || isTorchCompanion(other.name); };
    const bool allKnown = setting.request.conda.isEmpty() && setting.request.consents.direct.isEmpty() &&
                          std::ranges::all_of(setting.wishes.others, isKnown);
    if (allKnown && !(set.members.isEmpty() && setting.wishes.others.isEmpty()))
        return {"reason-cpu"};
    const bool hasFramework =
        firstWhere(set.members, [](const Candidate& member) { return member.release != nullptr; });
    return {hasFramework ? "reason-cpu-in-part" : "reason-card-need-unknown"};
}

bool isPastCatalog(const Version& version, const QString& framework, const Catalog& catalog)
{
    return version > catalog.framework(framework)->releases.first().version;
}

bool isPastCatalog(const Candidate& member, const Catalog& catalog)
{
    return member.release && isPastCatalog(member.version(), member.wish->name(), catalog);
}

Findings doubtsAbout(const Candidate& member, const Setting& setting)
{
    const Wish& wish = *member.wish;
    const QStringList release{titleOf(wish), member.version().text()};
    const Subject subject{.framework = wish.name()};
    Findings findings;
    if (member.release && wish.derived.isValid() && !setting.catalog.release(wish.name(), member.version()))
        findings << makeFinding(isPastCatalog(member, setting.catalog) ? "plan-newer-than-catalog" : "plan-derived",
                                release + QStringList{wish.derived.text()}, subject);
    if (const auto near = setting.request.near.find(wish.name());
        member.release && near != setting.request.near.end() && near->second.version > member.version() &&
        near->second.version > setting.catalog.framework(wish.name())->releases.first().version)
        findings << makeFinding("plan-replaces-newer",
                                {titleOf(wish), near->second.version.text(), member.version().text()}, subject);
    return findings;
}

QList<Message> whyItRuns(const Plan& plan, const MatchedSet& set, const Setting& setting)
{
    if (setting.cards.isEmpty())
        return {plan.cuda.isValid() ? Message{"reason-cuda-on-cpu"} : whyItRunsWithoutACard(set, setting)};
    if (std::ranges::any_of(set.members, [&](const Candidate& one) { return isPastCatalog(one, setting.catalog); }))
        return {}; // a finding says that this is not known
    QList<Message> reasons;
    const QList<Candidate> onCard = keptWhere(set.members, &Candidate::onCard);
    for (const Gpu& card : onCard.isEmpty() ? QList<Gpu>() : setting.cards) {
        const QList<Fit> fits = mapped(onCard, [&](const Candidate& member) {
            return fitOf(member.stack, card, setting.machine, setting.catalog);
        });
        const char* ready = firstWith(fits, &Fit::compilesSome, true) ? "reason-card-some-ptx" : "reason-card";
        reasons << Message{firstWith(fits, &Fit::kind, Fit::Kind::RunsThroughPtx) ? "reason-card-ptx" : ready,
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
    if (std::ranges::count_if(onCard, [](const Candidate& one) { return one.needs.shares.contains("cudnn"); }) > 1)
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
    QList<Candidate> running =
        keptWhere(candidatesFor(any, setting), [](const Candidate& one) { return one.obstacle == Obstacle::None; });
    if (firstWith(running, &Candidate::throughPtx, false))
        running.removeIf([](const Candidate& one) { return one.throughPtx; });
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
        reasons += whyNotNewer(member, choices[at], set, setting.request);
        newest &= member.version() ==
                  (wish.framework ? wish.framework->releases.first().version : wish.extra->releases.first().version);
        newest &= !member.release || setting.catalog.release(wish.name(), member.version());
        plan.findings += doubtsAbout(member, setting);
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
        return makeFinding(instead.isEmpty() ? "plan-gpu-too-new" : "plan-needs-newer", aboutCard, subject,
                           {nearest.symptom});
    case Obstacle::Fault:
        return makeFinding("plan-broken-on-card", {request, card.shortName()}, subject, {nearest.symptom});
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
