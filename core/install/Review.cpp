#include "core/install/Review.h"

#include "core/base/JsonIo.h"
#include "core/base/Lists.h"
#include "core/base/Text.h"
#include "core/download/Cache.h"
#include "core/install/Backup.h"
#include "core/install/DiskSpace.h"
#include "core/install/HostCautions.h"
#include "core/install/InUse.h"
#include "core/install/LinkResolver.h"
#include "core/install/Ownership.h"
#include "core/install/PackageChange.h"
#include "core/install/Records.h"
#include "core/install/Relinking.h"
#include "core/install/Resolving.h"
#include "core/install/SuppliedPython.h"
#include "core/machine/Discovery.h"
#include "core/system/Files.h"
#include "core/system/Locations.h"
#include "core/system/ScratchFolder.h"

#include <QFileInfo>
#include <QUrl>

namespace gearcheck {
namespace {

struct ReviewText {
    Q_DECLARE_TR_FUNCTIONS(ReviewText)
};

void checkPlanSuitsTarget(const Plan& plan, const Target& target)
{
    if (!suitsThisSystem(plan)) {
        throw Failure::badInput(
            ReviewText::tr("This set is for another operating system, so it cannot be installed here."),
            ReviewText::tr("Run Gearcheck on the computer that you described."));
    }
    if (!plan.conda.isEmpty() && target.kind != EnvironmentKind::Conda) {
        throw Failure::badInput(ReviewText::tr("This set takes %1 from conda-forge, so it needs a conda environment.")
                                    .arg(plan.conda.join(", ")),
                                ReviewText::tr("Choose a new folder, and conda as its kind."));
    }
}

// A lock has been resolved for one environment, and can be fitted to another only so far.
void checkLockSuitsTarget(const Lock& lock, const Target& target)
{
    const QString chooseNew = ReviewText::tr("Choose a new folder.");
    if (!target.existing) {
        if (lock.kind == EnvironmentKind::Conda && target.kind == EnvironmentKind::Venv)
            throw Failure::badInput(ReviewText::tr("This set was resolved for a conda environment."),
                                    ReviewText::tr("Choose a new folder, and conda as its kind."));
        return;
    }
    if (const Version python = target.existing->python.majorMinor(); python != lock.plan.python.majorMinor())
        throw Failure::badInput(ReviewText::tr("This set is for Python %1, and %2 has Python %3.")
                                    .arg(lock.plan.python.text(), shownPath(target.path), python.text()),
                                chooseNew);
    const QList<Package> staying = InstalledPackages(lock, target).own();
    const bool hasCondasFramework = std::ranges::any_of(lock.plan.frameworks, [&](const PlannedFramework& framework) {
        return firstWhere(staying, [&](const Package& one) {
                   return one.fromConda && frameworkOf(one.name) == framework.name;
               }) != nullptr;
    });
    const bool changesConda = lock.bringsPython() ? !lock.plan.conda.isEmpty() : !lock.packages.conda.isEmpty();
    if (hasCondasFramework || (changesConda && (lock.bringsPython() || target.kind != EnvironmentKind::Conda)))
        throw Failure::badInput(
            ReviewText::tr("This set would change conda's packages in %1, and was not resolved for that.")
                .arg(shownPath(target.path)),
            chooseNew);
}

Findings frameworksBroughtIn(const Review& review)
{
    Findings findings;
    for (const LockedPackage& wheel : review.lock.packages.wheels) {
        const QString framework = frameworkOf(wheel.name);
        const PlannedFramework* planned = firstWith(review.plan.frameworks, &PlannedFramework::name, framework);
        if (planned && areRivals(wheel.name, planned->distribution) && planned->onCard &&
            (wheel.version != planned->version || framework != "tensorflow"))
            findings << makeFinding("review-rival-build", {wheel.name, planned->distribution}, {review.target.path});
        else if (!planned && wheel.name == framework && framework != "onnxruntime")
            findings << makeFinding("review-unplanned-framework", {framework}, {review.target.path});
    }
    return findings;
}

QList<LockedPackage> missingFromConda(const Lock& lock, const Target& target, const QStringList& recordsSeen)
{
    if (target.existing && lock.bringsPython())
        return {};
    if (target.kind == EnvironmentKind::Venv)
        return !target.existing && needsLocksPython(lock.plan.python, lock.packages.conda) ? lock.packages.conda
                                                                                           : QList<LockedPackage>();
    return keptWhere(lock.packages.conda, [&](const LockedPackage& package) {
        return !recordsSeen.contains(records::recordOfCondaFile(package.file.fileName));
    });
}

Findings cautionsFor(const Review& review)
{
    const Plan& plan = review.plan;
    Findings findings = hostCautions(plan, review.target.path);
    if (const auto built = keptWhere(review.missing.wheels, std::not_fn(&LockedPackage::isWheel)); !built.isEmpty())
        findings << makeFinding("plan-source-builds", {mapped(built, &LockedPackage::name).join(", ")});
    if (const QStringList names = review.withoutHashes(); !names.isEmpty())
        findings << makeFinding("review-no-hash", {names.join(", ")});
    if (const QStringList last = plan.consents.direct + plan.compiledAgainstTorch; !last.isEmpty())
        findings << makeFinding("review-not-listed", {withoutCredentials(last.join(", "))});
    for (const QString& link : keptWhere(review.access.links, std::not_fn(sourceExists)))
        findings << makeFinding("review-links-missing", {shownPath(QUrl(link).toLocalFile())});
    if (review.target.existing && !review.missing.conda.isEmpty())
        findings << makeFinding("review-no-link-scripts", {}, {review.target.path});
    for (const Package& package : keptWhere(review.outgoing, [](const Package& one) { return !one.origin.isEmpty(); }))
        findings << makeFinding("review-replaces-download", {package.name}, {review.target.path},
                                {withoutCredentials(package.origin)});
    if (const auto list = attempt(rememberedEnvironments); const auto* failure = std::get_if<Failure>(&list))
        findings << makeFinding("review-list-damaged", {}, {}, {failure->message, failure->details});
    if (review.target.existing && !review.changes().isEmpty())
        findings += runningPythons(*review.target.existing);
    return findings;
}

// PyTorch's index gives no sizes.
void addSizes(Review& review, const Task& task)
{
    const Downloader downloader = review.access.downloader();
    QList<RemoteFile> files = review.missing.files();
    downloader.askSizes(files, task);
    review.missing.setFiles(files);
    review.downloadBytes = bytesToDownload(review.missing, downloader);
    review.diskBytes = estimateInstalledSize(review.missing);
    checkDiskSpace(review.missing, downloader, review.target.path);
}

// Resolving has seen to this. A lock cannot be fitted, so here it can only be refused.
void requireHarmless(const PackageChange& change, const InstalledPackages& installed)
{
    const QList<Package> replaced = keptWhere(installed.withOrigin(), [&](const Package& package) {
        return firstWith(change.incoming, &LockedPackage::name, package.name) ||
               firstWith(change.outgoing, &Package::name, package.name);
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
    requireNotHeld(environment, mapped(all, [&](const QString& file) { return links.file(file); }));
    if (edited.isEmpty())
        return {};
    const QStringList shown = mapped(edited, shownPath);
    return {makeFinding("review-edited-files", {shortList(shown), backupFolderName}, {environment}, shown.mid(0, 100))};
}

Version pythonOf(const Review& review)
{
    if (review.target.existing)
        return review.target.existing->python;
    const auto supplied = review.missing.conda.isEmpty() ? findSuppliedPython(review.plan.python) : std::nullopt;
    const LockedPackage* locked = firstWith(review.lock.packages.conda, &LockedPackage::name, QString("python"));
    return supplied || !locked ? supplied.value_or(SuppliedPython()).environment.python : locked->version;
}

Review reviewResolved(const Lock& lock, const Target& target, const Access& access)
{
    Review review{lock.plan, target, access, lock};
    if (target.existing)
        Lock::ofEnvironment(target.path); // one that cannot be read must not be replaced
    const InstalledPackages installed(lock, target);
    const PackageChange change = installed.changeFor(lock.packages.wheels);
    requireHarmless(change, installed);
    requirePinnedHashes(change.incoming, lock.plan);
    review.recordsSeen = records::in(target.path);
    review.missing.conda = missingFromConda(lock, target, review.recordsSeen);
    review.missing.wheels = change.incoming;
    review.outgoing = change.outgoing;
    review.python = pythonOf(review);
    review.findings = change.findings + checkOutgoingFiles(review) + frameworksBroughtIn(review) + cautionsFor(review);
    return review;
}

} // namespace

bool suitsThisSystem(const Plan& plan)
{
    return (plan.os == Os::Windows) == (platform::hostOs() == Os::Windows);
}

Review reviewInstall(const Plan& plan, const Target& target, const Sources& sources, const Task& task)
{
    checkPlanSuitsTarget(plan, target);
    const Access access = accessFor(plan, target, sources);
    Review review = reviewResolved(resolveSet(plan, target, access, task), target, access);
    addSizes(review, task);
    return review;
}

Review reviewLock(Lock lock, const Target& target, const Sources& sources, const Task& task)
{
    checkPlanSuitsTarget(lock.plan, target);
    const QStringList here = records::in(target.path);
    lock.condaRemoved.removeIf([&](const QString& record) { return !here.contains(record); });
    checkLockSuitsTarget(lock, target);
    const Access access = accessFor(lock.plan, target, sources);
    // A lock of an existing environment does not say where its Python came from.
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
    if (const QStringList leaving = lock.condaRemoved + mapped(mapped(outgoing, &Package::metadataFolder), relative);
        !leaving.isEmpty()) {
        const Ownership owners(target.path);
        files.all = owners.filesOnlyOf(leaving);
        files.edited = owners.edited(files.all);
    }
    files.all +=
        mapped(keptWhere(plan.strayFiles, [&](const QString& file) { return liesIn(file, target.path); }), relative);
    files.all.removeDuplicates();
    return files;
}

QStringList Review::withoutHashes() const
{
    const auto lacksHash = [](const LockedPackage& package) { return package.file.sha256.isEmpty(); };
    return mapped(keptWhere(missing.conda + missing.wheels, lacksHash), &LockedPackage::name);
}

QList<Review::Change> Review::changes() const
{
    QList<Change> all;
    for (const LockedPackage& package : missing.conda)
        all << Change{package.name, {}, package.version, package.file.size, true};
    for (const LockedPackage& package : missing.wheels)
        all << Change{package.name, {}, package.version, package.file.size};
    const auto asPackage = [](const QString& record) {
        return Package{records::packageOf(record), Version(records::versionOf(record))};
    };
    for (const Package& package : outgoing + mapped(lock.condaRemoved, asPackage)) {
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
        return ReviewText::tr("%1, removed").arg(before.text());
    if (fromConda && before.text().isEmpty())
        return ReviewText::tr("%1, from conda-forge").arg(after.text());
    return before.text().isEmpty() ? after.text() : ReviewText::tr("%1, replaces %2").arg(after.text(), before.text());
}

QString Review::Change::sizeText() const
{
    if (after.text().isEmpty())
        return {};
    return size > 0 ? Units::bytes(size) : ReviewText::tr("size not known");
}

QString Review::destinationText() const
{
    const QString path = shownPath(target.path);
    if (target.existing)
        return (changes().isEmpty() ? ReviewText::tr("%1 already has this set.") : ReviewText::tr("Changes to %1"))
            .arg(path);
    return (target.kind == EnvironmentKind::Conda ? ReviewText::tr("A new conda environment with Python %1 in %2")
                                                  : ReviewText::tr("A new venv with Python %1 in %2"))
        .arg(python.text(), path);
}

GEARCHECK_DEFINE_JSON_WRITER(Review::Change, name, before, after, size, fromConda)

void to_json(Json& json, const Review& review)
{
    json = review.plan;
    json["findings"] = review.plan.findings + review.findings;
    json["env"] = {{"path", review.target.path}, {"kind", review.target.kind}, {"new", !review.target.existing}};
    json["packages"] = review.changes();
    json["lock"] = parseJson(review.lock.text());
    json["downloadBytes"] = review.downloadBytes;
    json["estimatedDiskBytes"] = review.diskBytes;
}

} // namespace gearcheck
