#include "core/resolve/ExtensionChooser.h"

#include "core/catalog/CompiledCatalog.h"
#include "core/download/Cache.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/resolve/Collision.h"
#include "core/tools/SharedPrefix.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QUrl>

namespace gearcheck {
namespace {

using ExtensionOrigin = PlannedExtension::Origin;

bool admitsAll(const QStringList& requirements, const QString& name, const Version& version)
{
    return std::ranges::all_of(transformed(requirements, Requirement::of),
                               [&](const Requirement& one) { return one.name != name || one.admits(version); });
}

bool changesFrameworks(const Plan& plan, const Environment& environment)
{
    return findIf(plan.frameworks, [&](const PlannedFramework& planned) {
        const Package* present = environment.importable(planned.distribution);
        return !present || present->fromConda || present->version != planned.wheelVersion;
    });
}

bool isOnPypi(const PlannedExtension& extension)
{
    const CompiledPackage& package = *compiledPackage(Requirement::of(extension.requirement));
    return package.source.isEmpty() && !package.systems.isEmpty();
}

Failure nowhereToGet(const PlannedExtension& extension, const Plan& plan)
{
    return {Cause::PackageMismatch,
            Text::tr("Gearcheck found no wheel of %1 for this set, and no source that it can build.")
                .arg(extension.requirement),
            Text::tr("Leave out the versions, or follow its makers' instructions."),
            (transformed(extension.pages, &WheelPage::url) + QStringList{plan.summary()}).join('\n')};
}

} // namespace

ExtensionChooser::ExtensionChooser(const Target& target, const ResolvedSources& access, Version glibc, const Task& task)
    : m_target(target), m_access(access), m_glibc(std::move(glibc)), m_task(task),
      m_indexes(cache::prepare(locations::cache())), m_pages(access, task)
{}

// One that needs no framework may have been built for the CPU, so it stays only if Gearcheck installed it.
const Package* ExtensionChooser::keptPackage(const PlannedExtension& extension, const Plan& plan,
                                             const InstalledPackages& installed) const
{
    const Package* present = findBy(installed.own(), &Package::name, extension.name);
    if (!m_target.existing || !present || plan.reinstall.contains(extension.name) ||
        !Requirement::of(extension.requirement).admits(present->version))
        return nullptr;
    if (present->fromConda || (!present->origin.isEmpty() && !present->origin.contains(".whl")))
        return present;
    if (plan.compiledAgainstTorch.contains(extension.requirement))
        return changesFrameworks(plan, *m_target.existing) ? nullptr : present;
    const Lockfile earlier = Lockfile::ofEnvironment(m_target.path).value_or(Lockfile());
    const bool isOurs = findBy(earlier.packages.wheels, &LockedPackage::name, extension.name) &&
                        earlier.plan.cuda.part(0) == plan.cuda.part(0);
    return isOurs || !present->origin.isEmpty() || !plan.cuda.isValid() ? present : nullptr;
}

// Where the makers publish elsewhere, a package of that name on PyPI is a placeholder or someone else's. Then only the
// user's other sources are asked.
std::optional<LockedPackage> ExtensionChooser::onIndex(const PlannedExtension& extension,
                                                       const uv::Resolution& resolution)
{
    const bool publishedThere = isOnPypi(extension);
    if (!publishedThere && m_access.links.isEmpty() && m_access.extraIndexes.isEmpty())
        return std::nullopt;
    const QStringList limits = (resolution.requirements + resolution.constraints).filter(extension.name);
    const QStringList key = QStringList{extension.requirement, resolution.python.text()} + limits;
    if (!m_onIndex.contains(key)) {
        uv::Resolution alone = resolution;
        alone.requirements = {extension.requirement};
        alone.constraints = transformed(limits, [](const QString& text) -> QString {
            const Requirement limit = Requirement::of(text);
            return limit.name + limit.specifier.text();
        });
        // A source is wanted in place of a wheel that the audit has refused.
        alone.sourceBuilds = extension.asksIndex ? QStringList() : QStringList{extension.name};
        ResolvedSources asked = m_access;
        asked.noIndex |= !publishedThere;
        m_onIndex[key] = uv::bestFileOf(alone, asked, m_task);
    }
    const std::optional<LockedPackage>& found = m_onIndex.at(key);
    return publishedThere || (found && found->isWheel()) ? found : std::nullopt;
}

// With pip's no-index, only a mirror that the user set in Gearcheck is asked.
QList<LockedPackage> ExtensionChooser::onPages(PlannedExtension& extension, Plan& plan,
                                               const uv::Resolution& resolution)
{
    const QStringList limits = QStringList{extension.requirement} + resolution.requirements + resolution.constraints;
    for (const WheelPage& page :
         m_access.noIndex&& m_access.extensionMirror.isEmpty() ? QList<WheelPage>() : extension.pages) {
        const QRegularExpression local(QRegularExpression::anchoredPattern(page.local.isEmpty() ? ".*" : page.local),
                                       QRegularExpression::CaseInsensitiveOption);
        const auto fits = [&](const LockedPackage& wheel) {
            return wheel.name == extension.name && wheel.version.isValid() &&
                   wheel.version.text().section('+', 1).contains(local) &&
                   wheelFits(wheel.file.fileName, resolution.python, plan.os, m_glibc) &&
                   admitsAll(limits, wheel.name, wheel.version);
        };
        if (m_passedOver.contains(extension.name + ' ' + page.url))
            continue;
        const QString host = QUrl(m_pages.addressOf(page.url)).host();
        try {
            if (QList<LockedPackage> wheels = filtered(m_pages.wheelsOn(page.url), fits); !wheels.isEmpty()) {
                extension.page = page.url;
                plan.findings << makeFinding("review-ready-wheel", {extension.name, host}, {}, {page.url});
                return wheels;
            }
        } catch (const Failure& failure) {
            const Finding note = makeFinding("review-wheels-out-of-reach", {extension.name, host}, {},
                                             {failure.message, failure.details});
            if (!findBy(std::as_const(plan.findings), &Finding::message, note.message))
                plan.findings << note;
        }
    }
    return {};
}

// An index of these files alone, so that uv reads their requirements and picks among them as among any others.
QString ExtensionChooser::indexOf(const QList<LockedPackage>& wheels) const
{
    QString page;
    for (const LockedPackage& wheel : wheels) {
        const QString hash = wheel.file.sha256.isEmpty() ? QString() : "#sha256=" + wheel.file.sha256;
        page += "<a href=\"" + wheel.file.url.toHtmlEscaped() + hash + "\">" + wheel.file.fileName.toHtmlEscaped() +
                "</a>\n";
    }
    const QString folder = m_indexes / sharedPrefix::digestOf(wheels);
    writeScratchFile(folder + '/' + wheels.first().name + "/index.html", page.toUtf8());
    return QUrl::fromLocalFile(folder).toString(QUrl::FullyEncoded);
}

void ExtensionChooser::chooseOne(PlannedExtension& extension, Plan& plan, uv::Resolution& resolution)
{
    const CompiledPackage& package = *compiledPackage(Requirement::of(extension.requirement));
    const std::optional<LockedPackage> listed = onIndex(extension, resolution);
    const bool agreed = resolution.sourceBuilds.removeAll(extension.name) > 0;
    if (agreed)
        extension.withoutWheel = PlannedExtension::WithoutWheel::Build;
    if (listed && plan.asOf.isValid()) // the pages give no dates
        resolution.constraints << extension.name + "<=" + listed->version.withoutLocal().text();
    if (listed && listed->isWheel()) {
        extension.origin = ExtensionOrigin::Index;
        if (!isOnPypi(extension))
            resolution.indexes[extension.name] = indexOf({*listed});
    } else if (const QList<LockedPackage> wheels = onPages(extension, plan, resolution); !wheels.isEmpty()) {
        extension.origin = ExtensionOrigin::Page;
        resolution.indexes[extension.name] = indexOf(wheels);
    } else if (extension.withoutWheel == PlannedExtension::WithoutWheel::LeaveOut) {
        extension.origin = ExtensionOrigin::LeftOut;
        plan.findings << makeFinding("review-extension-left-out", {extension.name});
    } else if (listed) {
        extension.origin = ExtensionOrigin::Source;
        resolution.sourceBuilds << extension.name;
        resolution.withoutRequirements << extension.name; // so that no call of uv runs it
    } else if (!package.source.isEmpty() && !m_access.noIndex &&
               Requirement::of(extension.requirement).admits(package.sourceVersion)) {
        extension.origin = ExtensionOrigin::Repository;
        plan.consents.direct << extension.name + " @ " + m_pages.addressOf(package.source);
        plan.notByName << extension.name;
    } else {
        throw nowhereToGet(extension, plan);
    }
}

void ExtensionChooser::choose(Plan& plan, uv::Resolution& resolution, const InstalledPackages& installed)
{
    for (PlannedExtension& extension : plan.extensions) {
        const auto isThis = [&](const Package& package) { return package.name == extension.name; };
        if (const Package* kept = keptPackage(extension, plan, installed)) {
            extension.origin = ExtensionOrigin::Installed;
            resolution.fixed << *kept;
        } else {
            chooseOne(extension, plan, resolution);
            resolution.installed.removeIf(isThis);
            plan.reinstall << extension.name;
        }
        resolution.requirements.removeAll(extension.requirement);
        if (extension.origin == ExtensionOrigin::LeftOut || extension.origin == ExtensionOrigin::Repository)
            resolution.excluded << extension.name;
        else
            resolution.requirements << extension.requirement;
    }
}

bool ExtensionChooser::passOver(const Plan& plan, const Failure& failure)
{
    const qsizetype before = m_passedOver.size();
    for (const PlannedExtension& extension : plan.extensions) {
        const bool conflicts = failure.cause == Cause::PackageMismatch && mentions(failure, extension.name);
        const bool unreachable = failure.cause == Cause::Network &&
                                 normalizedName(QUrl(failure.address).fileName().section('-', 0, 0)) == extension.name;
        if (extension.origin == ExtensionOrigin::Page && (conflicts || unreachable))
            m_passedOver << extension.wheelSource();
    }
    return m_passedOver.size() > before;
}

} // namespace gearcheck
