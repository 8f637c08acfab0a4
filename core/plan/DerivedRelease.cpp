#include "core/plan/DerivedRelease.h"

#include "core/base/Lists.h"
#include "core/base/Range.h"
#include "core/machine/Frameworks.h"

namespace gearcheck {
namespace {

Version withPatch(qint64 major, qint64 minor, qint64 patch)
{
    return Version(QString("%1.%2.%3").arg(major).arg(minor).arg(patch));
}

bool isPin(const Requirement::Clause& clause)
{
    return clause.comparison.startsWith("==") && !clause.wildcard;
}

QString rangeIn(const Requirement& wanted)
{
    const auto text = [](const Requirement::Clause& clause) -> QString {
        return clause.comparison + clause.bound.text() + (clause.wildcard ? ".*" : "");
    };
    return mapped(wanted.clauses, text).join(',');
}

// The pinned version, or the lowest of a range that lies wholly past the catalog. Invalid if there is neither.
Version versionAskedFor(const Wish& wish)
{
    const Requirement& wanted = wish.wanted;
    if (const auto* pin = firstWhere(wanted.clauses, isPin)) {
        const Version& bound = pin->bound;
        return bound.release().size() < 3 && !bound.isPreRelease() && bound.local().isEmpty()
                   ? withPatch(bound.part(0), bound.part(1), 0)
                   : bound;
    }
    const Version lowest = Range(wanted.clauses).lowest();
    const Version& newest = wish.framework->releases.first().version;
    for (const Version& version : {withPatch(lowest.part(0), lowest.part(1), lowest.part(2)),
                                   withPatch(lowest.part(0), lowest.part(1) + 1, 0)}) {
        if (lowest >= newest && version > newest && wanted.admits(version))
            return version;
    }
    return {};
}

// The catalog has one patch of most releases, and people pin any of them. PyTorch's are all there.
const Release* neighbourOf(const Version& version, const Framework& framework)
{
    const QList<Release>& releases = framework.releases;
    if (version > releases.first().version)
        return &releases.first();
    if (!framework.index.isEmpty() || (framework.name == "jax" && version < releases.last().version))
        return nullptr; // older ones of JAX came from another index
    const Release* nearest = nullptr;
    for (const Release& release : releases) {
        if (release.version.majorMinor() == version.majorMinor() && (!nearest || release.version > version))
            nearest = &release;
    }
    return nearest;
}

// A later release has pins of its own, which the installer reads from its wheel. Only the floors are likely to hold.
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

// The build that is installed or named takes the place of the neighbour's builds for its CUDA major.
void addOwnBuild(Release& release, const Request::Near& own, bool hasIndex, const Catalog& catalog)
{
    const auto sameMajor = [&](const Build& build) { return build.cuda.part(0) == own.cuda.part(0); };
    const Build* model = firstWhere(release.builds, sameMajor);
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

void deriveRelease(Wish& wish, const Request& request, const Catalog& catalog)
{
    const Version asked = versionAskedFor(wish);
    const auto near = request.near.find(wish.name());
    const bool namesCuda = asked.local().startsWith("cu");
    Request::Near own{asked.withoutLocal(), namesCuda ? cudaNamed(asked.local().mid(2)) : Version(), asked.local()};
    if (!asked.isValid() && near != request.near.end())
        own = near->second;
    const Version& version = own.version;
    const bool hasIndex = !wish.framework->index.isEmpty();
    const Release* neighbour = version.isValid() ? neighbourOf(version, *wish.framework) : nullptr;
    if (!neighbour || firstWith(wish.framework->releases, &Release::version, version) ||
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
    if (asked.isValid() && !firstWhere(wish.wanted.clauses, isPin))
        wish.openRange = rangeIn(wish.wanted);
    wish.derived = std::exchange(release.version, version);
    Framework extended = *wish.framework;
    extended.releases << release;
    std::ranges::stable_sort(extended.releases, std::greater(), &Release::version);
    wish.framework = std::make_shared<Framework>(extended);
}

void admitNewerCompanions(Wish& wish, const QList<Requirement>& others)
{
    Framework extended = *wish.framework;
    Release& newest = extended.releases.first();
    for (const Requirement& other : others) {
        const auto known = newest.companions.find(other.name);
        if (known == newest.companions.end() || other.admits(known->second) ||
            Range(other.clauses).lowest() < known->second)
            continue;
        newest.companionRanges[other.name] = '>' + known->second.text();
        newest.companions.erase(known);
        wish.framework = std::make_shared<Framework>(extended);
    }
}

} // namespace gearcheck
