#include "core/install/Review.h"

#include "core/advice/Launcher.h"
#include "core/compile/Toolchain.h"
#include "core/download/Cache.h"
#include "core/environments/Discovery.h"
#include "core/install/EmbeddedPython.h"
#include "core/install/HostCautions.h"
#include "core/lockfile/DiskSpace.h"
#include "core/packages/DistInfo.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/ScratchFolder.h"
#include "core/resolve/PackageChange.h"
#include "core/resolve/Relinking.h"
#include "core/tools/SuppliedPython.h"
#include "core/transaction/Backup.h"
#include "core/transaction/InUse.h"
#include "core/transaction/LinkResolver.h"
#include "core/transaction/Ownership.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QFileInfo>
#include <QUrl>

namespace gearcheck {
namespace {

void checkPlanSuitsTarget(const Plan& plan, const Target& target)
{
    if (!suitsThisSystem(plan)) {
        throw Failure::badInput(Text::tr("This set is for another operating system, so it cannot be installed here."),
                                Text::tr("Run Gearcheck on the computer that you described."));
    }
    if (!plan.conda.isEmpty() && target.kind != EnvironmentKind::Conda) {
        throw Failure::badInput(
            Text::tr("This set takes %1 from conda-forge, so it needs a conda environment.").arg(plan.conda.join(", ")),
            Text::tr("Choose a new folder, and conda as its kind."));
    }
}

// A lockfile was resolved for one environment, and does not suit every other.
void checkLockSuitsTarget(const Lockfile& lock, const Target& target)
{
    const QString chooseNew = Text::tr("Choose a new folder.");
    if (!target.existing) {
        if (lock.kind == EnvironmentKind::Conda && target.kind == EnvironmentKind::Venv)
            throw Failure::badInput(Text::tr("This set was resolved for a conda environment."),
                                    Text::tr("Choose a new folder, and conda as its kind."));
        return;
    }
    if (const Version python = target.existing->python.majorMinor(); python != lock.plan.python.majorMinor())
        //: %1, %3: versions of Python; %2: an environment's folder
        throw Failure::badInput(Text::tr("This set is for Python %1, and %2 has Python %3.")
                                    .arg(lock.plan.python.text(), shownPath(target.path), python.text()),
                                chooseNew);
    const QList<Package> staying = InstalledPackages(lock, target).own();
    const bool hasCondasFramework = std::ranges::any_of(lock.plan.frameworks, [&](const PlannedFramework& framework) {
        return findIf(staying, [&](const Package& one) {
                   return one.fromConda && frameworkOf(one.name) == framework.name;
               }) != nullptr;
    });
    const bool changesConda = lock.bringsPython() ? !lock.plan.conda.isEmpty() : !lock.packages.conda.isEmpty();
    if (hasCondasFramework || (changesConda && (lock.bringsPython() || target.kind != EnvironmentKind::Conda)))
        throw Failure::badInput(Text::tr("This set would change conda's packages in %1, and was not resolved for that.")
                                    .arg(shownPath(target.path)),
                                chooseNew);
}

QList<LockedPackage> missingFromConda(const Lockfile& lock, const Target& target, const QStringList& recordsSeen)
{
    if (target.existing && lock.bringsPython())
        return {};
    if (target.kind == EnvironmentKind::Venv)
        return !target.existing && needsLockfilePython(lock.plan.python, lock.packages.conda) ? lock.packages.conda
                                                                                              : QList<LockedPackage>();
    return filtered(lock.packages.conda, [&](const LockedPackage& package) {
        return !recordsSeen.contains(distinfo::recordOfCondaFile(package.file.fileName));
    });
}

Findings launcherCautions(const Review& review)
{
    const Application* application = Application::named(review.target.existing.value_or(Environment()).application);
    const auto step = keepingChangesTo(transformed(review.changes(), &Review::Change::name), application);
    if (!step)
        return {};
    Finding caution = makeFinding("review-launcher-reinstalls", {application->title}, {review.target.path});
    caution.advice = {*step};
    return {caution};
}

Findings cautionsFor(const Review& review)
{
    const Plan& plan = review.plan;
    Findings findings = hostCautions(plan, review.target.path);
    QStringList built =
        transformed(filtered(review.missing.wheels, std::not_fn(&LockedPackage::isWheel)), &LockedPackage::name);
    for (const Finding& finding : plan.findings) {
        if (finding.message.id == "review-compiled-here") // which says as much
            built.removeIf(
                [&](const QString& name) { return finding.message.arguments.first().split(", ").contains(name); });
    }
    if (!built.isEmpty())
        findings << makeFinding("plan-source-builds", {built.join(", ")});
    if (const QStringList names = review.withoutHashes(); !names.isEmpty())
        findings << makeFinding("review-no-hash", {names.join(", ")});
    if (const QStringList last = plan.consents.direct; !last.isEmpty())
        findings << makeFinding("review-not-listed", {withoutCredentials(last.join(", "))});
    for (const QString& link : filtered(review.access.links, std::not_fn(sourceExists)))
        findings << makeFinding("review-links-missing", {shownPath(QUrl(link).toLocalFile())});
    if (review.target.existing && !review.missing.conda.isEmpty())
        findings << makeFinding("review-no-link-scripts", {}, {review.target.path});
    for (const Package& package : filtered(review.outgoing, [](const Package& one) { return !one.origin.isEmpty(); }))
        findings << makeFinding("review-replaces-download", {package.name}, {review.target.path},
                                {withoutCredentials(package.origin)});
    if (const auto list = attempt(rememberedEnvironments); const auto* failure = list.failure())
        findings << makeFinding("review-list-damaged", {}, {}, {failure->message, failure->details});
    if (review.target.existing && !review.changes().isEmpty())
        findings += runningPythons(*review.target.existing) + launcherCautions(review);
    if (needsPythonHeaders(review))
        findings << makeFinding("review-adds-headers", {}, {review.target.path});
    return findings;
}

// PyTorch's index gives no sizes.
void addSizes(Review& review, const Task& task)
{
    const Downloader downloader = review.access.downloader().usingStore();
    QList<RemoteFile> files = review.missing.files();
    downloader.askSizes(files, task);
    review.missing.setFiles(files);
    review.downloadBytes = bytesToDownload(review.missing, downloader);
    const DiskEstimate disk = DiskEstimate::of(review.missing, downloader, review.target.path);
    review.diskBytes = disk.lastingBytes();
    checkDiskSpace(disk.atPeak());
}

// Resolving already avoids such harm. A lockfile cannot be adjusted, so it is refused instead.
void requireNoBreakage(const PackageChange& change, const InstalledPackages& installed)
{
    const QList<Package> replaced = filtered(installed.directlyInstalled(), [&](const Package& package) {
        return findBy(change.incoming, &LockedPackage::name, package.name) ||
               findBy(change.outgoing, &Package::name, package.name);
    });
    if (!replaced.isEmpty())
        throw wouldReplace(replaced);
    if (!change.breakages.isEmpty())
        throw wouldBreak(change.breakages);
}

Findings checkOutgoingFiles(const Review& review)
{
    const QString& environment = review.target.path;
    const auto [all, edited] = review.outgoingFiles();
    LinkResolver links(environment);
    requireNotHeld(environment, transformed(all, [&](const QString& file) { return links.file(file); }));
    if (edited.isEmpty())
        return {};
    const QStringList shown = transformed(edited, shownPath);
    return {makeFinding("review-edited-files", {shortList(shown), backupFolderName}, {environment}, shown.mid(0, 100))};
}

Version pythonOf(const Review& review)
{
    if (review.target.existing)
        return review.target.existing->python;
    const auto supplied = review.missing.conda.isEmpty() ? findSuppliedPython(review.plan.python) : std::nullopt;
    const LockedPackage* locked = findBy(review.lock.packages.conda, &LockedPackage::name, QString("python"));
    return supplied || !locked ? supplied.value_or(SuppliedPython()).environment.python : locked->version;
}

Review reviewResolved(const Lockfile& lock, const Target& target, const ResolvedSources& access)
{
    Review review{lock.plan, target, access, lock};
    if (target.existing)
        Lockfile::ofEnvironment(target.path); // throws for an unreadable lockfile, which must not be replaced
    const InstalledPackages installed(lock, target);
    const PackageChange change = installed.changeFor(lock.packages.wheels);
    requireNoBreakage(change, installed);
    requirePinnedHashes(change.incoming, lock.plan);
    review.recordsSeen = distinfo::listInstalled(target.path);
    review.missing.conda = missingFromConda(lock, target, review.recordsSeen);
    review.missing.wheels = change.incoming;
    if (!lock.packages.compiler.isEmpty() && !toolchain::isSupplied(lock.packages.compiler))
        review.missing.compiler = lock.packages.compiler;
    review.outgoing = change.outgoing;
    review.python = pythonOf(review);
    review.findings = change.findings + checkOutgoingFiles(review) + cautionsFor(review);
    return review;
}

} // namespace

bool suitsThisSystem(const Plan& plan)
{
    return (plan.os == Os::Windows) == (platform::hostOs() == Os::Windows);
}

Review reviewInstall(const Plan& plan, const Target& target, const SourceSettings& sources,
                     const ResolveStrategy& resolve, const Task& task)
{
    checkPlanSuitsTarget(plan, target);
    const ResolvedSources access = resolveSourcesFor(plan, target, sources);
    SetResolver resolver(target, access, task);
    Review review = reviewResolved(resolve(resolver), target, access);
    addSizes(review, task);
    return review;
}

Review reviewLock(Lockfile lock, const Target& target, const SourceSettings& sources, const Task& task)
{
    checkPlanSuitsTarget(lock.plan, target);
    const QStringList here = distinfo::listInstalled(target.path);
    lock.condaRemoved.removeIf([&](const QString& record) { return !here.contains(record); });
    checkLockSuitsTarget(lock, target);
    const ResolvedSources access = resolveSourcesFor(lock.plan, target, sources);
    // The lockfile of an existing environment does not say where its Python came from.
    if (!target.existing && !lock.bringsPython()) {
        const ScratchFolder cacheInUse(cache::prepare(locations::cache()));
        lock.packages.conda = target.kind == EnvironmentKind::Conda
                                  ? resolveCondaPart(lock.plan, access, task)
                                  : pythonToResolveWith(lock.plan.python, access, task).packages;
    }
    Review review = reviewResolved(lock, target, access);
    if (const QStringList hosts = relink(review.missing, access, task); !hosts.isEmpty())
        review.findings << makeFinding("review-lock-hosts", {hosts.join(", ")});
    addSizes(review, task);
    return review;
}

Review::OutgoingFiles Review::outgoingFiles() const
{
    const auto relative = [&](const QString& path) { return path.mid(target.path.size() + 1); };
    OutgoingFiles files;
    if (const QStringList leaving =
            lock.condaRemoved + transformed(transformed(outgoing, &Package::metadataFolder), relative);
        !leaving.isEmpty()) {
        const Ownership owners(target.path);
        files.all = owners.filesOnlyOf(leaving);
        files.edited = owners.edited(files.all);
    }
    files.all += transformed(filtered(plan.strayFiles, [&](const QString& file) { return liesIn(file, target.path); }),
                             relative);
    files.all.removeDuplicates();
    return files;
}

QStringList Review::withoutHashes() const
{
    const auto lacksHash = [](const LockedPackage& package) { return package.file.sha256.isEmpty(); };
    return transformed(filtered(missing.conda + missing.wheels + missing.compiler, lacksHash), &LockedPackage::name);
}

QList<Review::Change> Review::changes() const
{
    QList<Change> all;
    for (const LockedPackage& package : missing.conda)
        all << Change{package.name, {}, package.version, package.file.size, true};
    for (const LockedPackage& package : missing.wheels)
        all << Change{package.name, {}, package.version, package.file.size};
    const auto asPackage = [](const QString& record) {
        return Package{distinfo::packageOf(record), Version(distinfo::versionOf(record))};
    };
    for (const Package& package : outgoing + transformed(lock.condaRemoved, asPackage)) {
        const auto replaced = std::ranges::find(all, package.name, &Change::name);
        (replaced == all.end() ? all.emplace_back(Change{package.name}) : *replaced).before = package.version;
    }
    std::ranges::stable_sort(all, std::greater(), [&](const Change& change) {
        return std::pair(std::ranges::count(plan.frameworks, change.name, &PlannedFramework::distribution),
                         change.size);
    });
    return all;
}

QString Review::Change::versionText() const
{
    if (after.text().isEmpty())
        //: %1: a package's version
        return Text::tr("%1, removed").arg(before.text());
    if (fromConda && before.text().isEmpty())
        return Text::tr("%1, from conda-forge").arg(after.text());
    //: %1: a package's new version; %2: its old version
    return before.text().isEmpty() ? after.text() : Text::tr("%1, replaces %2").arg(after.text(), before.text());
}

QString Review::Change::sizeText() const
{
    if (after.text().isEmpty())
        return {};
    return size > 0 ? Units::bytes(size) : Text::tr("size not known");
}

QString Review::destinationText() const
{
    const QString path = shownPath(target.path);
    if (target.existing)
        //: %1: an environment's folder
        return (changes().isEmpty() ? Text::tr("%1 already has this set.") : Text::tr("Changes to %1")).arg(path);
    //: %1: a version; %2: a folder
    return (target.kind == EnvironmentKind::Conda ? Text::tr("A new conda environment with Python %1 in %2")
                                                  : Text::tr("A new venv with Python %1 in %2"))
        .arg(python.text(), path);
}

GEARCHECK_DEFINE_JSON(Review::Change, name, before, after, size, fromConda)

void to_json(Json& json, const Review& review)
{
    json = review.plan;
    json["findings"] = review.plan.findings + review.findings;
    json["env"] = {{"path", review.target.path},
                   {"kind", review.target.existing ? review.target.existing->kind : review.target.kind},
                   {"new", !review.target.existing}};
    json["packages"] = review.changes();
    json["lock"] = parseJson(review.lock.text());
    json["downloadBytes"] = review.downloadBytes;
    json["estimatedDiskBytes"] = review.diskBytes;
}

} // namespace gearcheck
