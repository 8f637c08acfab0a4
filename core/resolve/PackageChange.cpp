#include "core/resolve/PackageChange.h"

#include "core/packages/DistInfo.h"
#include "core/packages/Packages.h"
#include "core/pep/Marker.h"
#include "core/util/Lists.h"
#include "core/util/Task.h"
#include "core/util/Text.h"

#include <QRegularExpression>
#include <QSet>

namespace gearcheck {
namespace {

template <class Item>
const Item* conflictingPackageIn(const QList<Item>& packages, const QString& name)
{
    return findIf(packages, [&](const Item& other) { return areConflicting(name, other.name); });
}

// As on Python's path, the first of each name wins.
QList<Package> firstOfEachName(const QList<Package>& packages)
{
    QSet<QString> seen;
    QList<Package> first;
    for (const Package& package : packages) {
        if (!seen.contains(package.name))
            first << package;
        seen << package.name;
    }
    return first;
}

// JAX tries every plugin that it finds, whatever its version.
bool isDisplacedBy(const QList<LockedPackage>& wheels, const Package& package)
{
    return !package.fromConda &&
           (conflictingPackageIn(wheels, package.name) || findIf(wheels, [&](const LockedPackage& wheel) {
                return Catalog::current()
                    .packagingOf(frameworkOfPlugin(package.name))
                    .distributions.matches(wheel.name);
            }));
}

// Another build of the same framework also meets the requirement, if its version fits.
std::optional<Breakage> breakageOf(const Package& dependent, const Requirement& needs, const QList<Package>& before,
                                   const QList<Package>& after)
{
    const auto supplier = [&](const QList<Package>& packages) {
        const Package* named = findBy(packages, &Package::name, needs.name);
        return named || frameworkOf(needs.name).isEmpty() ? named : conflictingPackageIn(packages, needs.name);
    };
    const Package* had = supplier(before);
    const Package* has = supplier(after);
    if (!had || !needs.admits(had->version) || (has && needs.admits(has->version)))
        return std::nullopt;
    // conda's solver has its own metadata, and NVIDIA packages left from another CUDA major are unused.
    const bool lostToConflict = !has && conflictingPackageIn(after, needs.name);
    if ((dependent.fromConda && has && has->fromConda) || (!has && dependent.name.startsWith("nvidia-")))
        return std::nullopt;
    return Breakage{dependent, needs, has ? has->version : Version(), lostToConflict};
}

} // namespace

bool areConflicting(const QString& left, const QString& right)
{
    return left != right && !conflictGroup(left).isEmpty() && conflictGroup(left) == conflictGroup(right);
}

QString Breakage::text() const
{
    const QString wanted = needs.text.section(';', 0, 0).trimmed();
    //: %1: a package; %2: its version; %3: a requirement; %4: a version
    return found.isValid() ? Text::tr("%1 %2 needs %3, and would get %4.")
                                 .arg(dependent.name, dependent.version.text(), wanted, found.text())
                           : Text::tr("%1 %2 needs %3, which would be removed.")
                                 .arg(dependent.name, dependent.version.text(), wanted);
}

bool Breakage::operator==(const Breakage& other) const
{
    return dependent.name == other.dependent.name && needs.text == other.needs.text;
}

InstalledPackages::InstalledPackages(const Lockfile& lock, const Target& target) : m_plan(lock.plan)
{
    if (target.existing) {
        m_python = target.existing->python;
        m_own = target.existing->packages;
        m_outside = target.existing->inherited;
        for (QList<Package>* packages : {&m_own, &m_outside})
            std::ranges::for_each(*packages, readMetadata);
        m_own = firstOfEachName(m_own + linkedProjectsIn(platform::packagesIn(target.path, m_python)));
        m_before = firstOfEachName(m_own + m_outside);
    }
    QStringList leaving;
    QHash<QString, QStringList> pipsNames; // "pytables" is "tables"
    for (const QString& record : lock.condaRemoved)
        leaving += pipsNames[distinfo::packageOf(record)] =
            distinfo::distributionsIn(distinfo::filesOf(target.path, record));
    m_own.removeIf([&](const Package& package) { return package.fromConda && leaving.contains(package.name); });
    const bool condaPartGoesIn =
        target.kind == EnvironmentKind::Conda && target.existing.has_value() != lock.bringsPython();
    for (const LockedPackage& package : condaPartGoesIn ? lock.packages.conda : QList<LockedPackage>()) {
        const QString name = normalizedName(package.name);
        const bool seenByPip = package.purePython || (target.existing && target.existing->package(name));
        for (const QString& pipsName : pipsNames.value(name, seenByPip ? QStringList{name} : QStringList())) {
            if (!findBy(m_own, &Package::name, pipsName))
                m_own << Package{pipsName, package.version, true};
        }
    }
    m_inherited = filtered(m_outside, [&](const Package& package) {
        return target.kind == EnvironmentKind::Venv && !isInTheSet(package.name);
    });
}

// A version alone does not tell a framework's builds apart, and they find NVIDIA's libraries only beside themselves.
bool InstalledPackages::isInTheSet(const QString& name) const
{
    const QString framework = frameworkOf(name);
    const bool pinnedWithIt = !m_plan.requirements.filter(QRegularExpression('^' + name + "==")).isEmpty() &&
                              Catalog::current().packages.standOn.contains(name);
    return !m_plan.frameworks.isEmpty() &&
           (findBy(m_plan.frameworks, &PlannedFramework::name, framework) || pinnedWithIt ||
            name.startsWith("nvidia-") || !frameworkOfPlugin(name).isEmpty());
}

// A framework wheel that was installed from a file or URL is still that framework, and is replaced when the user
// asks for one.
QList<Package> InstalledPackages::directlyInstalled() const
{
    return filtered(m_own + m_inherited, [&](const Package& package) {
        const bool frameworksWheel =
            isInTheSet(package.name) && !package.isEditable() && package.origin.contains(".whl");
        const bool extensionsWheel = m_plan.extension(package.name) && package.origin.contains(".whl");
        return !package.origin.isEmpty() && !frameworksWheel && !extensionsWheel &&
               !m_plan.notByName.contains(package.name);
    });
}

PackageChange InstalledPackages::changeFor(const QList<LockedPackage>& wheels) const
{
    PackageChange change{wheels};
    for (const Package& package : m_own) {
        const auto wanted = std::ranges::find(change.incoming, package.name, &LockedPackage::name);
        if (wanted == change.incoming.end()) {
            if (isDisplacedBy(wheels, package))
                change.outgoing << package;
        } else if (package.fromConda ||
                   (wanted->version == package.version && !conflictingPackageIn(m_own, package.name) &&
                    !m_plan.reinstall.contains(package.name))) {
            if (wanted->version != package.version && wanted->name != "pip")
                change.findings << makeFinding("review-conda-keeps",
                                               {package.name, package.version.text(), wanted->version.text()});
            change.incoming.erase(wanted);
        } else {
            // Even at the same version, a package loses its files when a conflicting package is removed.
            change.outgoing << package;
        }
    }
    for (const Package& package : m_inherited) {
        change.incoming.removeIf([&](const LockedPackage& wheel) {
            return wheel.name == package.name && wheel.version == package.version && wheel.name != "pip";
        });
    }
    change.breakages = breakagesBy(change);
    return change;
}

QList<Breakage> InstalledPackages::breakagesBy(const PackageChange& change) const
{
    const auto stays = [&](const Package& package) { return !findBy(change.outgoing, &Package::name, package.name); };
    const auto asPackage = [](const LockedPackage& wheel) { return Package{wheel.name, wheel.version}; };
    const QList<Package> after =
        firstOfEachName(transformed(change.incoming, asPackage) + filtered(m_own, stays) + m_outside);
    const MarkerValues values = markerValues(m_python, platform::hostOs() == Os::Windows);
    QList<Breakage> breakages;
    for (const Package& dependent : after) {
        for (const Requirement& needs : requirementsOf(dependent)) {
            const auto breakage = breakageOf(dependent, needs, m_before, after);
            if (breakage && markerHolds(needs.marker, values).value_or(true))
                breakages << *breakage;
        }
    }
    return breakages;
}

Failure wouldBreak(const QList<Breakage>& breakages, const QString& evidence)
{
    QStringList names = transformed(breakages, [](const Breakage& breakage) { return breakage.dependent.name; });
    names.removeDuplicates();
    return {Cause::PackageMismatch,
            Text::tr("This change would break %1, so Gearcheck has changed nothing.").arg(shortList(names)),
            Text::tr("Choose a new environment, or first upgrade or uninstall those packages."),
            (transformed(breakages, &Breakage::text).join('\n') + '\n' + evidence).trimmed()};
}

Failure wouldReplace(const QList<Package>& foreign, const QString& evidence)
{
    const auto described = [](const Package& package) -> QString {
        return package.name + ' ' + package.version.text() +
               (package.origin.isEmpty() ? QString() : ": " + package.origin);
    };
    return {Cause::PackageMismatch,
            Text::tr("This change cannot keep %1, which did not come from your package index. A package of that "
                     "name there may be other software.")
                .arg(shortList(transformed(foreign, &Package::name))),
            Text::tr("Choose a new environment, or first update or uninstall it yourself."),
            (transformed(foreign, described).join('\n') + '\n' + evidence).trimmed()};
}

} // namespace gearcheck
