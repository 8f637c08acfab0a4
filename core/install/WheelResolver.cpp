#include "core/install/WheelResolver.h"

#include "core/base/Lists.h"
#include "core/plan/Repair.h"
#include "core/system/Workers.h"

#include <QRegularExpression>

namespace gearcheck {
namespace {

bool mentions(const Failure& failure, const QString& package)
{
    return failure.details.contains(
        QRegularExpression(R"((?<![\w./-]))" + QRegularExpression::escape(package) + R"((?![\w-]))"));
}

QString withoutExtras(const Requirement& requirement)
{
    static const QRegularExpression extras(R"(\[.*?\])");
    return requirement.text.section(';', 0, 0).remove(extras);
}

// It moves the way that its need did, so that the resolver cannot fall back on a release too old to declare it.
QString movedAlong(const Breakage& breakage)
{
    const Package& dependent = breakage.dependent;
    if (!breakage.found.isValid())
        return dependent.name;
    const bool tooLow = std::ranges::any_of(breakage.needs.clauses, [&](const Requirement::Clause& clause) {
        return !clause.comparison.startsWith('<') && clause.comparison != "!=" && breakage.found <= clause.bound;
    });
    return dependent.name + (tooLow ? "<=" : ">=") + dependent.version.withoutLocal().text();
}

} // namespace

WheelResolver::WheelResolver(const Plan& plan, const InstalledPackages& installed, QList<LockedPackage> locked,
                             uv::Resolution base, const Access& access, const Task& task)
    : m_plan(plan), m_installed(installed), m_locked(std::move(locked)), m_base(std::move(base)), m_access(access),
      m_task(task)
{
    m_base.fixed = installed.withOrigin();
}

uv::Resolution WheelResolver::resolution() const
{
    uv::Resolution bounded = m_base;
    bounded.installed.removeIf(
        [&](const Package& package) { return firstWith(m_base.fixed, &Package::name, package.name); });
    for (const Breakage& held : m_held) {
        if (held.lostToRival)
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

// uv names one package without a wheel at a time. A companion that some package brings in must be the framework's own
// build, so it is asked for and all is resolved again.
QList<LockedPackage> WheelResolver::resolveOnce()
{
    for (;;) {
        const auto outcome = attempt([&] { return uv::resolve(resolution(), m_access, m_task); });
        m_task.throwIfStopped();
        if (const auto* failure = std::get_if<Failure>(&outcome)) {
            const QString& package = failure->packageWithoutWheel;
            if (!m_plan.consents.anySourceBuild || package.isEmpty() || m_base.sourceBuilds.contains(package))
                throw Failure(*failure);
            m_base.sourceBuilds << package;
            continue;
        }
        const auto& wheels = std::get<QList<LockedPackage>>(outcome);
        const qsizetype asked = m_base.requirements.size();
        for (const auto& [name, requirement] : m_plan.companions) {
            if (!firstWith(wheels, &LockedPackage::name, name) || m_base.requirements.contains(requirement))
                continue;
            m_base.requirements << requirement;
            if (m_base.indexes.contains("torch") && m_plan.fromFrameworkIndex.contains(name))
                m_base.indexes[name] = m_base.indexes.at("torch");
        }
        if (m_base.requirements.size() == asked)
            return wheels;
    }
}

// The user, or the catalog, has asked for another version of it by name.
bool WheelResolver::isAskedAway(const Package& package) const
{
    return std::ranges::any_of(m_plan.requirements + m_plan.constraints, [&](const QString& text) {
        const Requirement requirement = Requirement::parse(text).value_or(Requirement());
        return requirement.name == package.name && !requirement.admits(package.version);
    });
}

QList<Package> WheelResolver::unknownToSources(const QList<Package>& packages)
{
    if (m_access.noIndex) // the user has chosen every file
        return {};
    const QList<Package> doubted =
        keptWhere(packages, [](const Package& package) { return !isPartOfASet(package.name); });
    const QList<Package> unasked =
        keptWhere(doubted, [&](const Package& package) { return !m_isOffered.contains(package.name); });
    std::vector<int> offered(static_cast<std::size_t>(unasked.size()));
    inParallel(unasked.size(), 4, m_task, [&](qsizetype at, const Task& shared) {
        const Package& package = unasked[at];
        const LockedPackage* locked = firstWith(m_locked, &LockedPackage::name, package.name);
        const bool isThatFile = locked && locked->version == package.version && !package.fromConda;
        offered[static_cast<std::size_t>(at)] =
            uv::isOffered(package, isThatFile ? locked->file.sha256 : QString(), m_base, m_access, shared);
    });
    for (qsizetype at = 0; at < unasked.size(); ++at)
        m_isOffered[unasked[at].name] = offered[static_cast<std::size_t>(at)];
    return keptWhere(doubted, [&](const Package& package) { return !m_isOffered.value(package.name); });
}

// Nothing in an environment says from which index a package came. If this one lacks its release, it was another.
bool WheelResolver::fixUnknown(const QList<Package>& packages)
{
    const QList<Package> unknown = unknownToSources(keptWhere(packages, [&](const Package& package) {
        return !firstWith(m_base.fixed, &Package::name, package.name) && !isAskedAway(package);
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
    for (const Package& dependent : mapped(breakages, &Breakage::dependent)) {
        const Package* own = firstWith(m_installed.own(), &Package::name, dependent.name);
        if (own && !own->fromConda && !m_moving.contains(own->name) && !firstWith(movable, &Package::name, own->name))
            movable << *own;
    }
    fixUnknown(movable);
    movable.removeIf([&](const Package& package) { return firstWith(m_base.fixed, &Package::name, package.name); });
    m_moving += mapped(movable, &Package::name);
    return !movable.isEmpty();
}

// Each of these two is true if it has added a bound, and throws if there is harm that no bound is left to prevent.
bool WheelResolver::boundsAfter(const Failure& failure)
{
    if (failure.cause != Cause::PackageMismatch)
        return false;
    // One that was once built from source need not be built again.
    if (const Package* built = firstWith(m_installed.own(), &Package::name, failure.packageWithoutWheel);
        built && !isAskedAway(*built) && !firstWith(m_base.fixed, &Package::name, built->name)) {
        m_base.fixed << *built;
        return true;
    }
    const auto isMentioned = [&](const Package& package) { return mentions(failure, package.name); };
    const QList<Breakage> involved = keptWhere(m_held, [&](const Breakage& held) {
        return mentions(failure, held.needs.name) || isMentioned(held.dependent);
    });
    if (fixUnknown(keptWhere(m_installed.own() + m_installed.inherited(), isMentioned)) || moveDependents(involved))
        return true;
    if (!m_held.isEmpty())
        throw wouldBreak(involved.isEmpty() ? m_held : involved, failure.details);
    if (const QList<Package> inTheWay = keptWhere(m_base.fixed, isMentioned); !inTheWay.isEmpty())
        throw wouldReplace(inTheWay, failure.details);
    return false;
}

bool WheelResolver::boundsAfter(const QList<LockedPackage>& wheels)
{
    // A wheel's own requirements use the index's names. Only a name that is asked for here may be conda's.
    const auto isReplaced = [&](const Package& package) {
        const LockedPackage* wheel = firstWith(wheels, &LockedPackage::name, package.name);
        return wheel && wheel->version != package.version &&
               (!package.fromConda || m_plan.requirements.contains(package.name));
    };
    if (const QList<Package> unknown = unknownToSources(keptWhere(m_plan.copied, isReplaced)); !unknown.isEmpty())
        throw wouldReplace(unknown);
    if (fixUnknown(keptWhere(m_installed.own() + m_installed.inherited(), isReplaced)))
        return true;
    const QList<Breakage> breakages = m_installed.changeFor(wheels).breakages;
    if (breakages.isEmpty())
        return false;
    const QList<Breakage> fresh = keptWhere(breakages, [&](const Breakage& one) { return !m_held.contains(one); });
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
            if (boundsAfter(failure))
                continue;
            throw;
        }
        if (!boundsAfter(wheels))
            return wheels;
    }
}

} // namespace gearcheck
