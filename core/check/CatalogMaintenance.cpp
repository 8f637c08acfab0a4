#include "core/check/CatalogMaintenance.h"

#include "core/catalog/CatalogStore.h"
#include "core/download/Transfer.h"
#include "core/environments/EnvironmentReader.h"
#include "core/environments/Examination.h"
#include "core/environments/PackageScan.h"
#include "core/environments/ScanCache.h"
#include "core/frameworks/Frameworks.h"
#include "core/packages/Packages.h"
#include "core/platform/Files.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"

#include <QRegularExpression>
#include <QUrl>

namespace gearcheck {
namespace {

constexpr qint64 largestCatalog = 4 << 20;

QByteArray fetchCatalog(const QString& address, const SourceSettings& sources, const Task& task)
{
    // Only TLS authenticates the file.
    const QUrl url(address);
    if (url.scheme() != "https" && url.host() != "127.0.0.1" && url.host() != "localhost")
        throw Failure::badInput(Text::tr("A catalog is fetched only over HTTPS."),
                                Text::tr("Give an https:// URL, or a file."));
    QByteArray bytes;
    const Transfer::Result result =
        Transfer(address, ResolvedSources::to(sources).network, task.stop).get([&](const auto&, QByteArrayView part) {
            bytes.append(part);
            return bytes.size() <= largestCatalog;
        });
    task.throwIfStopped();
    if (bytes.size() > largestCatalog)
        throw Failure::badInput(Text::tr("That URL gives more than 4 MB, so it is no catalog."),
                                Text::tr("Check the URL."));
    if (result.snag != TransferError::None)
        throw failureFor(result.snag, address, result.error);
    return bytes;
}

// The GPUs that a kernel group supports. Two lists agree if they support the same GPUs.
QList<int> supportedCapabilities(const KernelGroup& group, bool (KernelGroup::*reaches)(int) const,
                                 const Catalog& catalog)
{
    return filtered(transformed(catalog.chips, &Chip::capability), [&](int card) { return (group.*reaches)(card); });
}

QString difference(const QString& field, const QString& listed, const QString& measured)
{
    //: %1: a field of the catalog; %2, %3: its values
    return Text::tr("%1: the catalog has %2, and the wheel has %3").arg(field, listed, measured);
}

// `cuda` is the default PTX version for an entry that gives none.
QStringList differencesInCode(const GpuCode& listed, const Version& cuda, const GpuCode& measured,
                              const Catalog& catalog)
{
    const auto names = [](const QList<GpuTarget>& targets) -> QString {
        return '[' + transformed(targets, &GpuTarget::text).join(", ") + ']';
    };
    QStringList differences;
    for (qsizetype at = 0; at < std::max(listed.groups().size(), measured.groups().size()); ++at) {
        const KernelGroup ours = listed.groups().value(at);
        const KernelGroup theirs = measured.groups().value(at);
        const QString place = at == 0 ? QString() : QString("moreKernels[%1].").arg(at - 1);
        const auto differ = [&](auto reaches) {
            return supportedCapabilities(ours, reaches, catalog) != supportedCapabilities(theirs, reaches, catalog);
        };
        if (differ(&KernelGroup::hasSassFor))
            differences << difference(place + "sass", names(ours.sass), names(theirs.sass));
        if (differ(&KernelGroup::hasPtxFor))
            differences << difference(place + "ptx", names(ours.ptx), names(theirs.ptx));
        const CudaToolkit* toolkit = catalog.toolkit(cuda);
        const Version isa = ours.ptxIsa.isValid() || !toolkit ? ours.ptxIsa : toolkit->ptxIsa;
        if (!ours.ptx.isEmpty() && theirs.ptxIsa.isValid() && isa != theirs.ptxIsa)
            differences << difference(place + "ptxIsa", isa.text(), theirs.ptxIsa.text());
    }
    return differences;
}

EntryCheck verifyEntry(InstalledFramework framework, const Environment& environment, const Catalog& catalog,
                       ScanCache& cache)
{
    static const QRegularExpression glibc(R"(manylinux_(2_\d+)_)");
    Package package = *environment.importable(framework.distribution);
    readMetadata(package);
    readGpuCode(framework, environment, cache);
    const Os os = package.wheelTag.contains("win_amd64") ? Os::Windows : Os::Linux;
    const Build* build = catalog.build(framework.name, framework.version, framework.cuda, os);
    EntryCheck check{QStringList{framework.name, framework.version.text(),
                                 build ? build->flavour : "CUDA " + framework.cuda.text(),
                                 os == Os::Windows ? "windows" : "linux"}
                         .join(' '),
                     framework.code.file};
    if (!build) {
        check.differences << Text::tr("The catalog has no such entry.");
        return check;
    }
    const BuildTarget& target = *build->targetFor(os);
    check.differences = differencesInCode(target.code, build->cuda, framework.code, catalog);
    if (const Version floor(glibc.match(package.wheelTag).captured(1).replace('_', '.')); floor > target.glibc)
        check.differences << difference("glibc", target.glibc.text(), floor.text());
    if (framework.cudnn.isValid() && framework.cudnn.part(0) != build->cudnn.part(0))
        check.differences << difference("cudnn", build->cudnn.text(), framework.cudnn.text());
    return check;
}

// Verifies the extras whose entry lists GPU code. Each has that code in one library.
QList<EntryCheck> verifyExtras(Environment environment, const Catalog& catalog, ScanCache& cache)
{
    QList<EntryCheck> checks;
    for (const ScannedPackage& scanned : scanPackages(environment, {}, cache)) {
        const ScannedFile* file =
            findIf(scanned.files, [](const ScannedFile& one) { return !one.extension.code.isEmpty(); });
        const Package* package = file ? environment.importable(file->extension.package) : nullptr;
        const Extra* extra = package ? findBy(catalog.extras, &Extra::name, package->name) : nullptr;
        const ExtraRelease* release =
            extra ? findBy(extra->releases, &ExtraRelease::version, package->version) : nullptr;
        if (release && !release->code.isEmpty())
            checks << EntryCheck{extra->name + ' ' + release->version.text(), file->extension.code.file,
                                 differencesInCode(release->code, {}, file->extension.code, catalog)};
    }
    return checks;
}

} // namespace

Catalog loadCatalog(const QString& origin, const SourceSettings& sources, const Task& task)
{
    if (origin.contains("://"))
        return storeCatalog(fetchCatalog(origin, sources, task), withoutCredentials(origin));
    const auto bytes = readFile(absolutePath(origin), largestCatalog);
    if (!bytes)
        throw Failure::badInput(Text::tr("Gearcheck cannot read the file %1").arg(shownPath(origin)),
                                Text::tr("Name a catalog of at most 4 MB that you may read."));
    return storeCatalog(*bytes, shownPath(origin));
}

QList<EntryCheck> verifyCatalog(const QString& folder, const Catalog& catalog)
{
    Environment environment = readEnvironment(folder).value_or(Environment());
    if (environment.path.isEmpty()) {
        readPackages(environment, absolutePath(folder), PackageOwner::Environment);
        environment.frameworks = identifyFrameworks(environment);
    }
    const QList<InstalledFramework> forCards =
        filtered(environment.frameworks, [](const InstalledFramework& one) { return !one.cpuOnly; });
    ScanCache cache(absolutePath(folder));
    const QList<EntryCheck> extras = verifyExtras(environment, catalog, cache);
    if (forCards.isEmpty() && extras.isEmpty())
        throw Failure::badInput(Text::tr("%1 holds no CUDA build of a framework.").arg(shownPath(folder)),
                                Text::tr("Name an environment, or a folder into which the wheels were unpacked."));
    return transformed(forCards,
                       [&](const InstalledFramework& framework) {
                           return verifyEntry(framework, environment, catalog, cache);
                       }) +
           extras;
}

} // namespace gearcheck
