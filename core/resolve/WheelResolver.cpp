#include "core/resolve/WheelResolver.h"

#include "core/platform/Workers.h"
#include "core/resolve/Collision.h"
#include "core/util/Lists.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

QString withoutExtras(const Requirement& requirement)
{
    static const QRegularExpression extras(R"(\[.*?\])");
    return requirement.text.section(';', 0, 0).remove(extras);
}

// A dependent moves the same way as its dependency, so uv cannot pick a release too old to declare that dependency.
QString movedAlong(const Breakage& breakage)
{
    const Package& dependent = breakage.dependent;
    if (!breakage.found.isValid())
        return dependent.name;
    const bool tooLow = std::ranges::any_of(breakage.needs.specifier.clauses, [&](const Specifier::Clause& clause) {
        return !clause.comparison.startsWith('<') && clause.comparison != "!=" && breakage.found <= clause.bound;
    });
    return dependent.name + (tooLow ? "<=" : ">=") + dependent.version.withoutLocal().text();
}

} // namespace

WheelResolver::WheelResolver(const Plan& plan, const InstalledPackages& installed, QList<LockedPackage> locked,
                             uv::Resolution base, SourceReader& reader, WheelSurvey& survey,
                             const ResolvedSources& access, const Task& task)
    : m_plan(plan), m_installed(installed), m_locked(std::move(locked)), m_base(std::move(base)), m_reader(reader),
      m_survey(survey), m_resolvedSources(access), m_task(task)
{
    for (const Package& package : installed.directlyInstalled()) {
        if (!findBy(std::as_const(m_base.fixed), &Package::name, package.name))
            m_base.fixed << package;
    }
    m_base.withoutRequirements += m_base.sourceBuilds; // until they have been read
    m_base.withoutRequirements.removeDuplicates();
}

uv::Resolution WheelResolver::resolution() const
{
    uv::Resolution bounded = m_base;
    bounded.installed.removeIf(
        [&](const Package& package) { return findBy(m_base.fixed, &Package::name, package.name); });
    for (const Breakage& held : m_held) {
        if (held.lostToConflict)
            bounded.constraints << held.needs.name + "<0";
        if (m_moving.contains(held.dependent.name))
            bounded.requirements << movedAlong(held);
        else if (held.found.isValid())
            bounded.constraints << withoutExtras(held.needs);
        else
            bounded.requirements << held.needs.text;
    }
    return bounded;
}

// uv names one package without a wheel at a time.
QList<LockedPackage> WheelResolver::resolveOnce()
{
    for (;;) {
        try {
            QList<LockedPackage> wheels = uv::resolve(resolution(), m_resolvedSources, m_task);
            if (!readSources(wheels))
                return wheels;
        } catch (const Failure& failure) {
            const QString& package = failure.packageWithoutWheel;
            if (package.isEmpty() || m_base.sourceBuilds.contains(package) || !takesSourceAfter(failure))
                throw;
            m_base.sourceBuilds << package;
            m_base.withoutRequirements << package;
        }
    }
}

// A compiled package of the catalog is only read here. It then joins the set, which may find a wheel for it.
// A project's package that has wheels for another Python is built only once that Python has been ruled out.
bool WheelResolver::takesSourceAfter(const Failure& failure) const
{
    const QString& package = failure.packageWithoutWheel;
    const bool isInstalled = findBy(m_installed.own(), &Package::name, package);
    return (m_plan.consents.anySourceBuild && !m_plan.dispensable.contains(package) &&
            (m_plan.buildable.contains(package) ||
             m_survey.pythonsWithWheel(releasesUnfitForPython(failure), m_base).isEmpty())) ||
           (m_onlyReads &&
            (!isInstalled || isOtherVersionRequested(*findBy(m_installed.own(), &Package::name, package)))) ||
           (compiledPackage(package, {}) && !isInstalled);
}

// True if that has added requirements. uv gets exact ones from a source that it may run, and can run by itself.
bool WheelResolver::readSources(const QList<LockedPackage>& wheels)
{
    bool learnt = false;
    for (const LockedPackage& source : filtered(wheels, std::not_fn(&LockedPackage::isWheel))) {
        if (!m_base.withoutRequirements.contains(source.name) ||
            findBy(std::as_const(m_base.described), &Package::name, source.name))
            continue;
        requirePinnedHashes({source}, m_plan);
        const SourceFacts& facts = m_reader.factsOf(source, m_base.interpreter);
        const bool isOnlyRead = m_onlyReads || facts.needsMoreThanIsolation() || compiledPackage(source.name, {});
        if (isOnlyRead)
            m_base.described << Package{
                .name = source.name, .version = source.version, .requirements = facts.requirements};
        else
            m_base.withoutRequirements.removeAll(source.name);
        // If one of its requirements has no wheel either, uv would run the code of every older release instead.
        m_base.constraints << source.name + "===" + source.version.text();
        learnt |= !isOnlyRead || !facts.requirements.isEmpty();
    }
    return learnt;
}

QList<LockedPackage> WheelResolver::resolveWithAnySource()
{
    m_onlyReads = true;
    return resolve();
}

// The user, or the catalog, has asked for another version of it by name.
bool WheelResolver::isOtherVersionRequested(const Package& package) const
{
    return std::ranges::any_of(m_plan.requirements + m_plan.constraints, [&](const QString& text) {
        const Requirement requirement = Requirement::of(text);
        return requirement.name == package.name && !requirement.admits(package.version);
    });
}

QList<Package> WheelResolver::unknownToSources(const QList<Package>& packages)
{
    if (m_resolvedSources.noIndex) // the user has chosen every file
        return {};
    const QList<Package> doubted =
        filtered(packages, [](const Package& package) { return !isFrameworkPackage(package.name); });
    const QList<Package> unasked =
        filtered(doubted, [&](const Package& package) { return !m_isOffered.contains(package.name); });
    std::vector<int> offered(static_cast<std::size_t>(unasked.size()));
    inParallel(unasked.size(), 4, m_task, [&](qsizetype at, const Task& shared) {
        const Package& package = unasked[at];
        const LockedPackage* locked = findBy(m_locked, &LockedPackage::name, package.name);
        const bool isThatFile = locked && locked->version == package.version && !package.fromConda;
        offered[static_cast<std::size_t>(at)] =
            uv::isOffered(package, isThatFile ? locked->file.sha256 : QString(), m_base, m_resolvedSources, shared);
    });
    for (qsizetype at = 0; at < unasked.size(); ++at)
        m_isOffered[unasked[at].name] = offered[static_cast<std::size_t>(at)];
    return filtered(doubted, [&](const Package& package) { return !m_isOffered.value(package.name); });
}

// An environment does not record a package's index. If this index lacks the release, it came from another.
bool WheelResolver::freezeUnknownPackages(const QList<Package>& packages)
{
    const QList<Package> unknown = unknownToSources(filtered(packages, [&](const Package& package) {
        return !findBy(m_base.fixed, &Package::name, package.name) && !isOtherVersionRequested(package) &&
               !m_plan.extension(package.name);
    }));
    for (Package package : unknown) {
        if (package.fromConda)
            package.requirements.clear(); // conda has met them
        m_base.fixed << package;
    }
    return !unknown.isEmpty();
}

bool WheelResolver::moveDependents(const QList<Breakage>& breakages)
{
    QList<Package> movable;
    for (const Package& dependent : transformed(breakages, &Breakage::dependent)) {
        const Package* own = findBy(m_installed.own(), &Package::name, dependent.name);
        if (own && !own->fromConda && !m_moving.contains(own->name) && !findBy(movable, &Package::name, own->name))
            movable << *own;
    }
    freezeUnknownPackages(movable);
    movable.removeIf([&](const Package& package) { return findBy(m_base.fixed, &Package::name, package.name); });
    m_moving += transformed(movable, &Package::name);
    return !movable.isEmpty();
}

// Both overloads return true if they added a constraint, and throw if no constraint is left to prevent the harm.
bool WheelResolver::addConstraintsAfter(const Failure& failure)
{
    if (failure.cause != Cause::PackageMismatch)
        return false;
    // A package that was already built from source need not be built again.
    if (const Package* built = findBy(m_installed.own(), &Package::name, failure.packageWithoutWheel);
        built && !isOtherVersionRequested(*built) && !findBy(m_base.fixed, &Package::name, built->name)) {
        m_base.fixed << *built;
        return true;
    }
    const auto isMentioned = [&](const Package& package) { return mentions(failure, package.name); };
    const QList<Breakage> involved = filtered(m_held, [&](const Breakage& held) {
        return mentions(failure, held.needs.name) || isMentioned(held.dependent);
    });
    if (freezeUnknownPackages(filtered(m_installed.own() + m_installed.inherited(), isMentioned)) ||
        moveDependents(involved))
        return true;
    if (!m_held.isEmpty())
        throw wouldBreak(involved.isEmpty() ? m_held : involved, failure.details);
    if (const QList<Package> inTheWay = filtered(m_base.fixed, isMentioned); !inTheWay.isEmpty())
        throw wouldReplace(inTheWay, failure.details);
    return false;
}

bool WheelResolver::addConstraintsAfter(const QList<LockedPackage>& wheels)
{
    // A wheel's own requirements use the index's names. Only a name that is asked for here may be conda's.
    const auto isReplaced = [&](const Package& package) {
        const LockedPackage* wheel = findBy(wheels, &LockedPackage::name, package.name);
        return wheel && wheel->version != package.version &&
               (!package.fromConda || m_plan.requirements.contains(package.name));
    };
    if (const QList<Package> unknown = unknownToSources(filtered(m_plan.copied, isReplaced)); !unknown.isEmpty())
        throw wouldReplace(unknown);
    if (freezeUnknownPackages(filtered(m_installed.own() + m_installed.inherited(), isReplaced)))
        return true;
    const QList<Breakage> breakages = m_installed.changeFor(wheels).breakages;
    if (breakages.isEmpty())
        return false;
    const QList<Breakage> fresh = filtered(breakages, [&](const Breakage& one) { return !m_held.contains(one); });
    m_held += fresh;
    if (fresh.isEmpty() && !moveDependents(breakages))
        throw wouldBreak(breakages);
    return true;
}

// Every round fixes, holds or moves one more package, so this ends.
QList<LockedPackage> WheelResolver::resolve()
{
    for (;;) {
        QList<LockedPackage> wheels;
        try {
            wheels = resolveOnce();
        } catch (const Failure& failure) {
            if (addConstraintsAfter(failure))
                continue;
            throw;
        }
        if (!addConstraintsAfter(wheels))
            return wheels;
    }
}

} // namespace gearcheck
