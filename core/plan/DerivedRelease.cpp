#include "core/plan/DerivedRelease.h"

#include "core/frameworks/Frameworks.h"
#include "core/pep/Range.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

Version withPatch(qint64 major, qint64 minor, qint64 patch)
{
    return Version(QString("%1.%2.%3").arg(major).arg(minor).arg(patch));
}

bool isPin(const Specifier::Clause& clause)
{
    return clause.comparison.startsWith("==") && !clause.wildcard;
}

// The pinned version, or the lowest of a range that lies wholly past the catalog. Invalid if there is neither.
Version versionAskedFor(const RequestedPackage& requested)
{
    const Requirement& wanted = requested.wanted;
    if (const auto* pin = findIf(wanted.specifier.clauses, isPin)) {
        const Version& bound = pin->bound;
        return bound.release().size() < 3 && !bound.isPreRelease() && bound.local().isEmpty()
                   ? withPatch(bound.part(0), bound.part(1), 0)
                   : bound;
    }
    const Version lowest = Range(wanted.specifier).lowest();
    const Version& newest = requested.framework->releases.first().version;
    for (const Version& version : {withPatch(lowest.part(0), lowest.part(1), lowest.part(2)),
                                   withPatch(lowest.part(0), lowest.part(1) + 1, 0)}) {
        if (lowest >= newest && version > newest && wanted.admits(version))
            return version;
    }
    return {};
}

// The catalog lists one patch version of most releases, but people pin any. For PyTorch it lists them all.
const Release* neighbourOf(const Version& version, const Framework& framework)
{
    const QList<Release>& releases = framework.releases;
    if (version > releases.first().version)
        return &releases.first();
    if (!framework.index.isEmpty() || (framework.name == "jax" && version < releases.last().version))
        return nullptr; // older JAX releases came from another index
    const Release* nearest = nullptr;
    for (const Release& release : releases) {
        if (release.version.majorMinor() == version.majorMinor() && (!nearest || release.version > version))
            nearest = &release;
    }
    return nearest;
}

// A later release has its own pins, which the installer reads from its wheel. Only the lower bounds likely still hold.
void loosen(Release& release, bool keepsLimits)
{
    const auto floorOf = [](const QString& range) -> QString {
        const Version lowest = Range(range).lowest();
        return lowest.isValid() ? ">=" + lowest.text() : QString();
    };
    const auto toFloors = [&](Ranges& ranges) {
        for (auto& [name, range] : ranges)
            range = floorOf(range);
    };
    for (const auto& [name, version] : std::exchange(release.companions, {}))
        release.companionRanges[name] = ">=" + version.text();
    for (Build& build : release.builds) {
        build.companions.clear();
        for (auto& [system, target] : build.systems) {
            toFloors(target.shares);
            if (build.cudnn.isValid())
                target.shares.try_emplace("cudnn", ">=" + build.cudnn.text());
        }
    }
    if (keepsLimits)
        return;
    toFloors(release.shares);
    toFloors(release.companionRanges);
    std::erase_if(release.shares, [](const auto& share) { return share.second.isEmpty(); });
    release.caps.clear();
    release.python.newest = Version(QString("3.%1").arg(release.python.newest.part(1) + 1));
}

// The resolver's choice, with the CUDA version of the runtime that it chose along with it.
PlanRequest::Near resolvedBuildOf(const RequestedPackage& requested, const PlanRequest& request, const Catalog& catalog)
{
    PlanRequest::Near build;
    for (const auto& [name, version] : request.resolved) {
        if (frameworkOf(name, catalog) == requested.name() && !build.version.isValid()) {
            build.version = version.withoutLocal();
            build.flavour = version.local();
        } else if (name.startsWith("nvidia-cuda-runtime")) {
            build.cuda = std::max(build.cuda, version.majorMinor());
        }
    }
    if (!build.flavour.isEmpty())
        build.cuda = build.flavour.startsWith("cu") ? parseCudaVersion(build.flavour.mid(2)) : Version();
    return build;
}

// The installed or requested build replaces the neighbouring release's builds for its CUDA major version.
void addOwnBuild(Release& release, const PlanRequest::Near& own, bool hasIndex, const Catalog& catalog)
{
    const auto sameMajor = [&](const Build& build) { return build.cuda.part(0) == own.cuda.part(0); };
    const Build* model = findIf(release.builds, sameMajor);
    if (!own.cuda.isValid() || (!model && !hasIndex))
        return;
    Build build = model ? *model : release.builds.first();
    if (hasIndex) {
        build.cuda = own.cuda;
        build.flavour = own.flavour.isEmpty() ? "cu" + QString(own.cuda.text()).remove('.') : own.flavour;
    }
    const CudaToolkit* toolkit = catalog.toolkit(build.cuda);
    for (auto& [system, target] : build.systems) {
        target.code.sass.removeIf(
            [&](GpuTarget code) { return toolkit && code.capability > toolkit->highestCapability; });
        target.code = own.code.isEmpty() ? target.code : own.code;
        target.ordinaryIndex = !hasIndex || (own.flavour.isEmpty() && system == "linux");
    }
    release.builds.removeIf(sameMajor);
    release.builds.prepend(build);
}

} // namespace

void deriveRelease(RequestedPackage& requested, const PlanRequest& request, const Catalog& catalog)
{
    const Version asked = versionAskedFor(requested);
    const auto near = request.near.find(requested.name());
    const bool namesCuda = asked.local().startsWith("cu");
    PlanRequest::Near own{asked.withoutLocal(), namesCuda ? parseCudaVersion(asked.local().mid(2)) : Version(),
                          asked.local()};
    if (!asked.isValid() && near != request.near.end())
        own = near->second;
    else if (!asked.isValid())
        own = resolvedBuildOf(requested, request, catalog);
    const Version& version = own.version;
    const bool hasIndex = !requested.framework->index.isEmpty();
    const Release* neighbour = version.isValid() ? neighbourOf(version, *requested.framework) : nullptr;
    if (!neighbour || findBy(requested.framework->releases, &Release::version, version) ||
        (!hasIndex && !asked.local().isEmpty()))
        return;
    Release release = *neighbour;
    for (Build& build : release.builds) {
        for (auto& [system, target] : build.systems)
            target.requirements.replaceInStrings("==" + release.version.text(), "==" + version.text());
    }
    const bool samePatchSeries = release.version.majorMinor() == version.majorMinor();
    if (hasIndex || !samePatchSeries) {
        loosen(release, samePatchSeries);
        addOwnBuild(release, own, hasIndex, catalog);
    }
    if (asked.isValid() && !findIf(requested.wanted.specifier.clauses, isPin))
        requested.openRange = requested.wanted.specifier.text();
    requested.derived = std::exchange(release.version, version);
    Framework extended = *requested.framework;
    extended.releases << release;
    std::ranges::stable_sort(extended.releases, std::greater(), &Release::version);
    requested.framework = std::make_shared<Framework>(extended);
}

Extra admittedReleases(const Extra& extra, const Requirement& wanted, const PlanRequest& request)
{
    const auto* pin = findIf(wanted.specifier.clauses, isPin);
    Extra admitted = extra;
    admitted.releases.clear();
    for (ExtraRelease run : extra.releases) {
        if (wanted.name != extra.name && wanted.name != run.distribution)
            continue;
        const auto resolved = request.resolved.find(run.distribution);
        const Version chosen = resolved == request.resolved.end() ? Version() : resolved->second;
        const Version asked = pin ? pin->bound : chosen;
        if (const ExtraRelease* newest = extra.newestBefore(run.distribution, asked);
            newest && newest->version == run.version && wanted.admits(asked)) {
            ExtraRelease& later = admitted.releases.emplace_back(run);
            later.from = later.version = asked;
            later.torch =
                run.torch.isEmpty() ? QString() : ">=" + std::max(Range(run.torch).lowest(), Version("0")).text();
            later.python.newest = Version(QString("3.%1").arg(run.python.newest.part(1) + 1));
        }
        if (run.covers(asked))
            run.version = asked;
        const Range span(">=" + run.from.text() + ",<=" + run.version.text());
        if (wanted.admits(run.version) || (run.from != run.version && span.meets(Range(wanted.specifier))))
            admitted.releases << run;
    }
    return admitted;
}

void admitNewerCompanions(RequestedPackage& requested, const QList<Requirement>& others)
{
    Framework extended = *requested.framework;
    Release& newest = extended.releases.first();
    for (const Requirement& other : others) {
        const auto known = newest.companions.find(other.name);
        if (known == newest.companions.end() || other.admits(known->second) ||
            Range(other.specifier).lowest() < known->second)
            continue;
        newest.companionRanges[other.name] = '>' + known->second.text();
        newest.companions.erase(known);
        requested.framework = std::make_shared<Framework>(extended);
    }
}

} // namespace gearcheck
