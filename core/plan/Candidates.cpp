#include "core/plan/Candidates.h"

#include "core/util/Lists.h"

#include <mutex>

namespace gearcheck {
namespace {

constexpr int costOfARelease = 100;
constexpr int costOfBuilding = 8'000; // more than all of a framework's releases
constexpr int costOfPtx = 100'000;
constexpr int costOfLeavingANewer = 2 * costOfPtx;
constexpr int costOfAnotherIndex = costOfPtx / 2;
constexpr int costOfOverruling = 10 * costOfPtx; // the resolver's choice of an extra; twice that for a framework

Obstacle obstacleOf(Fit::Kind kind)
{
    switch (kind) {
    case Fit::Kind::GpuTooOld:
        return Obstacle::GpuTooOld;
    case Fit::Kind::GpuTooNew:
        return Obstacle::GpuTooNew;
    case Fit::Kind::Faulty:
        return Obstacle::Fault;
    case Fit::Kind::DriverTooOld:
        return Obstacle::Driver;
    case Fit::Kind::Unknown:
        return Obstacle::NoBuild;
    default:
        return Obstacle::None;
    }
}

// The same few specifiers stand in most of the catalog's builds.
Range cachedRange(const QString& specifier)
{
    static std::mutex mutex;
    static QHash<QString, Range> known;
    const std::scoped_lock lock(mutex);
    const auto found = known.constFind(specifier);
    return found == known.cend() ? *known.insert(specifier, Range(specifier)) : *found;
}

Range wholeMajor(qint64 major)
{
    return {Version(QString::number(major)), Version(QString::number(major + 1))};
}

// An installer takes the newest cuDNN in a range, so the range must end where cuDNN drops one of the GPUs.
void limitCudnnRange(Candidate& candidate, const PlanningContext& context)
{
    const QList<CudnnRange>& rows = context.catalog.cudnn;
    const int oldestCard = std::ranges::min(transformed(context.cards, &Gpu::capability));
    Range& allowed = candidate.needs.shares["cudnn"];
    Version below;
    for (qsizetype at = rows.size() - 1; at >= 0; --at) {
        if (!allowed.meets(Range(rows[at].from, rows.value(at + 1).from)))
            continue;
        if (rows[at].lowestCapability <= oldestCard) {
            candidate.stack.cudnn = std::max(rows[at].from, allowed.lowest());
            candidate.cudnnBelow = below;
            allowed = allowed & Range({}, below);
            return;
        }
        below = rows[at].from;
    }
    if (candidate.extra)
        candidate.obstacle = Obstacle::GpuTooOld;
}

void describeCudaBuild(Candidate& candidate, const BuildTarget& target, const PlanningContext& context)
{
    const Build& build = *candidate.build;
    auto& shares = candidate.needs.shares;
    candidate.needs.cudaMajors = {static_cast<int>(build.cuda.part(0))};
    candidate.stack =
        buildInfoOf(candidate.requested->name(), candidate.version(), build, context.machine.os, context.catalog);
    candidate.needs.unknownCudnn =
        !build.cudnn.isValid() && !target.shares.contains("cudnn") && candidate.requested->framework->usesCudnn();
    for (const auto& [library, range] : target.shares)
        shares[library] = cachedRange(range);
    if (build.cudnn.isValid()) {
        // A wheel that bundles cuDNN forces that exact version on the whole process.
        const bool bundled = !target.shares.contains("cudnn") && target.requirements.isEmpty();
        shares["cudnn"] = bundled
                              ? Range("==" + build.cudnn.text())
                              : shares["cudnn"] & wholeMajor(build.cudnn.part(0)) & Range(build.cudnn.majorMinor(), {});
        limitCudnnRange(candidate, context);
    }
    for (const CudaToolkit& toolkit : shares.contains("cublas") ? context.catalog.toolkits : QList<CudaToolkit>()) {
        if (toolkit.version.part(0) == build.cuda.part(0) &&
            shares["cublas"].meets(cachedRange("==" + toolkit.version.text() + ".*")))
            candidate.stack.libraries = toolkit.version;
    }
}

void judgePython(Candidate& candidate, const PythonRange& pythons, const PlanRequest& request)
{
    QList<Version> allowed;
    for (qint64 minor = pythons.oldest.part(1); minor <= pythons.newest.part(1); ++minor) {
        const Version python(QString("3.%1").arg(minor));
        const bool asked = !request.python.isValid() || request.python.majorMinor() == python;
        if (asked && request.allows(python))
            allowed << python;
    }
    if (allowed.isEmpty())
        candidate.obstacle = std::min(candidate.obstacle, Obstacle::Python);
    else
        candidate.needs.python = {allowed.first(), allowed.last()};
}

void judgeGlibc(Candidate& candidate, const Version& needed, const Machine& machine)
{
    if (candidate.obstacle > Obstacle::System && machine.glibc.isValid() && machine.glibc < needed) {
        candidate.obstacle = Obstacle::System;
        candidate.needed = needed;
    }
}

Candidate judgeBuild(const RequestedPackage& requested, const Release& release, const Build& build,
                     const PlanningContext& context)
{
    const auto& [request, parsed, machine, catalog, cards] = context;
    Candidate candidate{&requested, &release, &build};
    const BuildTarget* target = build.targetFor(machine.os);
    // A CUDA build also runs on the CPU, which matters where an index has no CPU build.
    const bool rightKind =
        context.wantsCard(requested)
            ? build.cuda.isValid()
            : !build.cuda.isValid() || (request.ordinaryIndexOnly && !requested.framework->index.isEmpty());
    if (!target || !rightKind)
        return candidate;

    candidate.obstacle = request.ordinaryIndexOnly && !target->ordinaryIndex ? Obstacle::Index : Obstacle::None;
    candidate.needs.shares[requested.name()] = Range("==" + release.version.text());
    for (const auto& [library, range] : release.shares)
        candidate.needs.shares[library] = cachedRange(range);
    if (context.wantsCard(requested)) {
        describeCudaBuild(candidate, *target, context);
        for (const Gpu& card : cards) {
            const Fit fit = fitOf(candidate.stack, card, machine, catalog);
            candidate.obstacle = std::min(candidate.obstacle, obstacleOf(fit.kind));
            candidate.needed = std::max(candidate.needed, fit.driverNeeded);
            candidate.throughPtx |= fit.kind == Fit::Kind::RunsThroughPtx;
            candidate.symptom = fit.fault ? fit.fault->symptom : candidate.symptom;
        }
    }
    judgeGlibc(candidate, target->glibc, machine);
    judgePython(candidate, release.python, request);
    return candidate;
}

// Prefers machine code; then the CUDA already installed; then the flavour on PyPI, which is mirrored and
// tested most; then the newest CUDA that the driver fully supports; and beyond that, the one least far ahead of it.
auto rankOf(const Candidate& candidate, const PlanningContext& context)
{
    const Version& cuda = candidate.build->cuda;
    const auto near = context.request.near.find(candidate.requested->name());
    const bool held = near != context.request.near.end() && near->second.cuda.isValid();
    // The CUDA that a project names gives way to one that Gearcheck has an nvcc for.
    const bool compiles =
        held || !context.request.buildsExtensions || cuda >= CompiledCatalog::builtIn().buildTools.oldestCuda;
    // Unless the project compiles, it is not worth leaving PyPI for.
    const bool counts = context.request.buildsExtensions || context.machine.os == Os::Windows;
    const Version named = counts ? context.request.preferredCuda : Version();
    const Version installed = held ? near->second.cuda : named;
    const bool same = installed.release().size() == 1 ? installed.part(0) == cuda.part(0) : installed == cuda;
    const bool usual =
        std::ranges::any_of(candidate.build->systems, [](const auto& system) { return system.second.ordinaryIndex; });
    const bool runs = candidate.obstacle == Obstacle::None;
    const bool fullySupported = runs && cuda <= context.machine.driver.cuda;
    const qint64 cudaNumber = cuda.part(0) * 100 + cuda.part(1);
    return std::tuple(candidate.obstacle, !candidate.throughPtx, runs && compiles, runs && same && installed.isValid(),
                      runs && usual, fullySupported, fullySupported ? cudaNumber : -cudaNumber);
}

bool isRuledOut(const RequestedPackage& requested, const Release& release, const Build& build,
                const PlanningContext& context)
{
    const auto rejectsCompanion = [&](const Requirement& other) {
        const auto own = build.companions.find(other.name);
        return own == build.companions.end() ? rejectsCompanionOf(release, other) : !other.admits(own->second);
    };
    return std::ranges::any_of(context.parsed.others, rejectsCompanion) ||
           context.request.notOnIndex.contains(requested.name() + ' ' + release.version.text() + ' ' + build.flavour) ||
           std::ranges::any_of(context.catalog.faults, [&](const Fault& fault) {
               return fault.framework == requested.name() && fault.package == requested.name() &&
                      fault.affects(release.version, context.machine.os);
           });
}

bool isSuspect(const RequestedPackage& requested, const Release& release, const PlanningContext& context)
{
    return context.wantsCard(requested) && findIf(context.catalog.faults, [&](const Fault& fault) {
               return fault.suspected && fault.package == requested.name() &&
                      fault.isAbout(release.version, context.machine.os) &&
                      findIf(context.cards, [&](const Gpu& card) { return fault.affectsGpu(card.capability); });
           });
}

// The index of the release to stay near: the installed or pinned one, that of the date asked for, or the newest.
qsizetype preferredReleaseIndex(const RequestedPackage& requested, const PlanRequest& request)
{
    const QList<Release>& releases = requested.framework->releases;
    const auto near = request.near.find(requested.name());
    return std::ranges::find_if(releases,
                                [&](const Release& release) {
                                    if (near != request.near.end())
                                        return release.version <= near->second.version.withoutLocal();
                                    return requested.wanted.admits(release.version) &&
                                           (!request.asOf.isValid() || release.released <= request.asOf);
                                }) -
           releases.begin();
}

bool overrulesResolver(const Candidate& candidate, const PlanningContext& context)
{
    const RequestedPackage& requested = *candidate.requested;
    const auto& resolved = context.request.resolved;
    const auto chosen = std::ranges::find_if(resolved, [&](const auto& entry) {
        return candidate.extra ? entry.first == candidate.extra->distribution
                               : frameworkOf(entry.first, context.catalog) == requested.name();
    });
    return chosen != resolved.end() && chosen->second.withoutLocal() != candidate.version().withoutLocal();
}

// The extensions on PyPI are compiled against the framework's build on PyPI, and tested with it.
bool prefersOrdinaryBuild(const RequestedPackage& requested, const PlanningContext& context)
{
    return context.machine.os != Os::Windows && requested.name() == "torch" && context.wantsCard(requested) &&
           findIf(context.parsed.members, [](const RequestedPackage& one) {
               const ExtraRelease first = one.extra ? one.extra->releases.value(0) : ExtraRelease();
               return first.cudaMajors.size() == 1 && !first.torch.isEmpty() && !one.compiled;
           });
}

int penaltiesOf(const Candidate& build, const PlanningContext& context)
{
    return (build.throughPtx ? costOfPtx : 0) + (build.lastResort ? costOfAnotherIndex : 0) +
           (overrulesResolver(build, context) ? 2 * costOfOverruling : 0);
}

QList<Candidate> frameworkCandidates(const RequestedPackage& requested, const PlanningContext& context)
{
    const QList<Release>& releases = requested.framework->releases;
    const qsizetype home = preferredReleaseIndex(requested, context.request);
    // Less is known about a release newer than the catalog, but that is no reason to replace it.
    const bool isPastCatalog = home == 0 && requested.derived.isValid() &&
                               releases.first().version > requested.derived &&
                               !context.catalog.release(requested.name(), releases.first().version);
    const bool prefersOrdinary =
        prefersOrdinaryBuild(requested, context) && !context.request.near.contains(requested.name());
    QList<Candidate> all;
    for (qsizetype at = 0; at < releases.size(); ++at) {
        const Release& release = releases[at];
        if (at != home && isSuspect(requested, release, context))
            continue;
        QList<Candidate> builds;
        for (const Build& build : release.builds) {
            // A request such as ==2.7.1+cu118 names a flavour as well.
            const bool admitted = requested.wanted.admits(release.version) ||
                                  requested.wanted.admits(Version(release.version.text() + '+' + build.flavour));
            if (admitted && !isRuledOut(requested, release, build, context))
                builds << judgeBuild(requested, release, build, context);
        }
        std::ranges::stable_sort(builds, std::greater(), [&](const Candidate& one) { return rankOf(one, context); });
        int place = at > home ? costOfARelease / 2 : 0; // of two equally near, prefer the newer
        for (Candidate& candidate : builds) {
            candidate.lastResort = prefersOrdinary && !candidate.isOnOrdinaryIndex(context.machine.os);
            candidate.cost = static_cast<int>(std::abs(at - home)) * costOfARelease + place++ +
                             penaltiesOf(candidate, context) + (isPastCatalog && at > home ? costOfLeavingANewer : 0);
        }
        all += builds;
    }
    return all;
}

void judgeExtraOnCards(Candidate& candidate, const PlanningContext& context)
{
    const ExtraRelease& release = *candidate.extra;
    const auto runsOn = [&](int major, const Gpu& card) {
        const CudaBuildInfo stack{
            .code = release.code, .cuda = Version(QString::number(major)), .usesLibraries = false};
        return release.code.isEmpty() ? fitOfCudaMajor(major, card, context.machine, context.catalog)
                                      : fitOf(stack, card, context.machine, context.catalog);
    };
    QList<int> majors = release.cudaMajors;
    for (const Gpu& card : context.cards) {
        const Fit first = majors.isEmpty() ? Fit() : runsOn(majors.first(), card);
        majors.removeIf([&](int major) { return !runsOn(major, card).runs(); });
        if (majors.isEmpty() && first.kind != Fit::Kind::Unknown) {
            candidate.obstacle = obstacleOf(first.kind);
            candidate.needed = first.driverNeeded;
        }
        if (!majors.isEmpty())
            candidate.needed = std::max(candidate.needed, runsOn(majors.first(), card).driverNeeded);
        if (card.capability < release.lowestCapability)
            candidate.obstacle = Obstacle::GpuTooOld;
    }
    candidate.needs.cudaMajors = majors;
    if (release.cudnnMajor > 0) {
        candidate.needs.shares["cudnn"] = wholeMajor(release.cudnnMajor);
        limitCudnnRange(candidate, context);
    }
}

// A wheel is worth an older PyTorch, unless one is installed already or it takes PyTorch 1.
QList<Candidate> compiledCandidates(const RequestedPackage& requested, const PlanningContext& context)
{
    const PlanRequest& request = context.request;
    const bool onCard = context.wantsCard(requested);
    const bool held = request.near.contains("torch") && request.near.at("torch").cuda.isValid();
    const int step = held || !request.prefersWheels ? 1 : costOfBuilding;
    const auto suits = [&](const ExtraRelease& wheel) {
        const CudaToolkit* toolkit = context.catalog.toolkit(wheel.cuda);
        return onCard ? toolkit && toolkit->highestCapability / 10 >=
                                       std::ranges::max(transformed(context.cards, &Gpu::capability)) / 10
                      : !wheel.cuda.isValid();
    };
    QList<Candidate> all;
    int builds = 0;
    for (const ExtraRelease& run : requested.extra->releases) {
        const bool isAncient = !run.torch.isEmpty() && !cachedRange(run.torch).meets(Range(Version("2"), {}));
        Candidate candidate{.requested = &requested, .extra = &run};
        if (run.fromSource)
            candidate.cost = step * ++builds;
        else if (isAncient)
            candidate.cost = std::max(step - costOfARelease / 2, 0);
        if (run.isFor(context.machine.os) && (run.fromSource || suits(run))) {
            candidate.obstacle = Obstacle::None;
            candidate.needs.shares["torch"] = cachedRange(run.torch);
            if (onCard)
                judgeExtraOnCards(candidate, context);
            judgePython(candidate, run.python, request);
        }
        all << candidate;
    }
    return all;
}

QList<Candidate> extraCandidates(const RequestedPackage& requested, const PlanningContext& context)
{
    const Machine& machine = context.machine;
    const QDate& asOf = context.request.asOf;
    const QList<ExtraRelease>& runs = requested.extra->releases;
    QList<Candidate> all;
    int place = 0;
    for (qsizetype at = 0; at < runs.size(); ++at) {
        const ExtraRelease& run = runs[at];
        Candidate candidate{.requested = &requested, .extra = &run};
        if (run.isFor(machine.os)) {
            // A run starts after the one before it has ended.
            const bool tooLate = asOf.isValid() && runs.value(at + 1).released > asOf;
            candidate.cost = costOfARelease * place++ + (tooLate ? costOfLeavingANewer : 0) +
                             (overrulesResolver(candidate, context) ? costOfOverruling : 0);
            candidate.obstacle = Obstacle::None;
            candidate.needs.shares["torch"] = cachedRange(run.torch);
            if (!context.cards.isEmpty())
                judgeExtraOnCards(candidate, context);
            judgeGlibc(candidate, run.glibc, machine);
            judgePython(candidate, run.python, context.request);
        }
        all << candidate;
    }
    return all;
}

} // namespace

bool rejectsCompanionOf(const Release& release, const Requirement& other)
{
    if (const auto range = release.companionRanges.find(other.name); range != release.companionRanges.end())
        return !Range(range->second).meets(Range(other.specifier));
    if (release.companions.contains(other.name))
        return !other.admits(release.companions.at(other.name));
    return !release.companions.empty() && isCompanion(other.name); // the release has no companion of that name
}

QList<Candidate> candidatesFor(const RequestedPackage& requested, const PlanningContext& context)
{
    if (requested.compiled)
        return compiledCandidates(requested, context);
    return requested.framework ? frameworkCandidates(requested, context) : extraCandidates(requested, context);
}

} // namespace gearcheck
