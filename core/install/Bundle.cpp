#include "core/install/Bundle.h"

#include "core/diagnose/Fit.h"
#include "core/lockfile/DiskSpace.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/ScratchFolder.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QRegularExpression>
#include <QUrl>

namespace gearcheck {
namespace {

constexpr const char* filesFolder = "packages";

QString fileIn(const QString& folder, const RemoteFile& file)
{
    return folder + '/' + filesFolder + '/' + file.fileName;
}

void requireBundleFolder(const QString& folder)
{
    const auto isOurs = [](const QFileInfo& entry) {
        return entry.fileName() == filesFolder || entry.fileName() == lockFileName;
    };
    if (QFileInfo(folder).isFile() || !std::ranges::all_of(entriesOf(folder), isOurs))
        throw Failure::badInput(Text::tr("%1 holds other things than a bundle.").arg(shownPath(folder)),
                                Text::tr("Name a new or empty folder."));
    const ScratchFolder trial(nearestExistingFolder(folder));
}

void requireOnlyWheels(const QStringList& others)
{
    if (!others.isEmpty())
        throw Failure::badInput(
            Text::tr("These are built or fetched while they are installed, which needs the network: %1")
                .arg(others.join(", ")),
            Text::tr("Leave them out of the bundle."));
}

Version lockedVersion(const Lockfile& lock, const QString& pattern)
{
    const QRegularExpression name(QRegularExpression::anchoredPattern(pattern));
    const QList<LockedPackage> all = lock.packages.conda + lock.packages.wheels;
    const LockedPackage* found = findIf(all, [&](const LockedPackage& one) { return one.name.contains(name); });
    return found ? found->version : Version();
}

// No value if the catalog does not know the build.
std::optional<CudaBuildInfo> cudaBuildInfoIn(const Lockfile& lock, const PlannedFramework& planned,
                                             const Catalog& catalog)
{
    const Release* release = catalog.release(planned.name, planned.version);
    const Build* build = release ? findBy(release->builds, &Build::flavour, planned.flavour) : nullptr;
    if (!planned.onCard || !build || !build->targetFor(lock.plan.os))
        return std::nullopt;
    CudaBuildInfo stack = buildInfoOf(planned.name, planned.version, *build, lock.plan.os, catalog);
    if (const Version cudnn = lockedVersion(lock, R"((nvidia-)?cudnn(-cu\d+)?)");
        cudnn.isValid() && stack.cudnn.isValid())
        stack.cudnn = cudnn;
    if (const Version cublas = lockedVersion(lock, R"(nvidia-cublas(-cu\d+)?)"); cublas.part(0) == stack.cuda.part(0))
        stack.libraries = cublas.majorMinor();
    return stack;
}

[[noreturn]] void refuse(Cause cause, const QString& why, const QString& nextStep = {})
{
    throw Failure::refusal(
        cause, why,
        nextStep.isEmpty()
            ? Text::tr("Save this computer with “gearcheck-cli snapshot”, and make the "
                       "bundle or lock again with --machine and that file. It holds paths, and so your user name.")
            : nextStep);
}

void requireFit(const PlannedFramework& framework, const CudaBuildInfo& stack, const Machine& machine,
                const Catalog& catalog)
{
    const QList<Fit> fits =
        transformed(machine.gpus, [&](const Gpu& card) { return fitOf(stack, card, machine, catalog); });
    if (std::ranges::any_of(fits, [](const Fit& fit) { return fit.runs() || fit.kind == Fit::Kind::Unknown; }))
        return;
    const QString card = machine.gpus.first().shortName();
    if (const Fit* fit = findBy(fits, &Fit::kind, Fit::Kind::DriverTooOld))
        refuse(Cause::DriverTooOld,
               //: %1: a framework; %2, %3: versions of the driver
               Text::tr("This set's %1 needs driver %2 or later, and this computer has %3.")
                   .arg(framework.title, fit->driverNeeded.text(), machine.driver.version.text()),
               Text::tr("Update the driver, or make the bundle or lock again for this one."));
    if (fits.first().kind == Fit::Kind::Faulty)
        //: %1: a framework; %2: a GPU's name
        refuse(Cause::BrokenBuild, Text::tr("This set's %1 is known to fail on the %2.").arg(framework.title, card));
    if (fits.first().kind == Fit::Kind::GpuTooNew)
        refuse(Cause::GpuTooNew,
               //: %1: a framework; %2: a GPU's name
               Text::tr("This set's %1 was built for older GPUs than the %2.").arg(framework.title, card));
    refuse(Cause::GpuTooOld,
           //: %1: a framework; %2: a GPU's name
           Text::tr("This set's %1 was built for newer GPUs than the %2.").arg(framework.title, card));
}

} // namespace

Lockfile reviewBundle(const Plan& plan, EnvironmentKind kind, const Machine& machine, const QString& folder,
                      const SourceSettings& sources, const ResolveStrategy& resolve, const Task& task)
{
    requireBundleFolder(folder);
    requireOnlyWheels(plan.consents.direct + plan.sourceBuilds);
    const ResolvedSources access = resolveSourcesFor(plan, {}, sources);
    const Version commonGlibc("2.28");
    const bool glibcKnown = machine.glibc.isValid() && machine.os == plan.os;
    SetResolver resolver({.kind = kind}, access, task,
                         micromamba::System{plan.os, glibcKnown ? machine.glibc : commonGlibc});
    Lockfile lock = resolve(resolver);
    requireOnlyWheels(
        lock.plan.consents.direct +
        transformed(filtered(lock.packages.wheels, std::not_fn(&LockedPackage::isWheel)), &LockedPackage::name));
    requirePinnedHashes(lock.packages.wheels, plan);

    const Downloader downloader = access.downloader();
    QList<RemoteFile> files = lock.packages.files();
    downloader.askSizes(files, task);
    lock.packages.setFiles(files);
    checkDiskSpace({{folder, lock.packages.size()}, {locations::cache(), bytesToDownload(lock.packages, downloader)}});
    return lock;
}

Lockfile writeBundle(Lockfile lock, const QString& folder, const SourceSettings& sources, const Task& task)
{
    const platform::KeepAwake awake(Text::tr("Downloading a bundle"));
    const ScratchFolder inUse(locations::cache());
    const Downloader downloader = resolveSourcesFor(lock.plan, {}, sources).downloader();
    const auto copyToBundle = [&](const RemoteFile& file) {
        removeFile(fileIn(folder, file));
        linkOrCopy(downloader.pathOf(file), fileIn(folder, file));
    };
    lock.packages.setFiles(downloader.fetch(lock.packages.files(), task, copyToBundle));
    requirePinnedHashes(lock.packages.wheels, lock.plan);
    const auto copies =
        transformed(lock.packages.files(), [&](const RemoteFile& file) { return fileIn(folder, file); });
    // The lockfile is written last, so a folder that has one is complete.
    platform::flushFiles(folder, copies);
    writeFile(folder + '/' + lockFileName, lock.text());
    return lock;
}

Lockfile openBundle(const QString& folder)
{
    const QString path = absolutePath(folder);
    const auto incomplete = [&](const QString& missing) {
        return Failure::badInput(Text::tr("%1 is not a whole bundle.").arg(shownPath(path)),
                                 Text::tr("Name the folder that “gearcheck-cli bundle” made, with all of its files."),
                                 missing);
    };
    if (!QFileInfo::exists(path + '/' + lockFileName))
        throw incomplete(lockFileName);
    Lockfile lock = Lockfile::load(path + '/' + lockFileName);
    QList<RemoteFile> files = lock.packages.files();
    for (RemoteFile& file : files) {
        file.localCopy = fileIn(path, file);
        if (file.sha256.isEmpty() || !QFileInfo(file.localCopy).isFile())
            throw incomplete(file.fileName);
    }
    lock.packages.setFiles(files);
    return lock;
}

void requireCompatible(const Lockfile& lock, const Machine& machine, const Catalog& catalog)
{
    if ((lock.plan.os == Os::Windows) != (machine.os == Os::Windows) || machine.architecture != "x86_64")
        refuse(Cause::BadInput, Text::tr("This set is for another operating system or CPU."));
    if (machine.glibc.isValid() && machine.glibc < lock.glibc)
        refuse(
            Cause::SystemTooOld,
            Text::tr("This set needs glibc %1, and this system has %2.").arg(lock.glibc.text(), machine.glibc.text()));
    for (const PlannedFramework& framework : filtered(lock.plan.frameworks, &PlannedFramework::onCard)) {
        if (machine.gpus.isEmpty())
            refuse(Cause::NoGpu, Text::tr("This set is for an NVIDIA GPU, and Gearcheck found none here."),
                   Text::tr("To install it all the same, describe the GPU with --gpu."));
        if (const auto stack = cudaBuildInfoIn(lock, framework, catalog))
            requireFit(framework, *stack, machine, catalog);
    }
}

} // namespace gearcheck
