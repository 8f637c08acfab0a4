#include "core/catalog/Catalog.h"

#include "core/pep/Requirement.h"
#include "core/util/Lists.h"

#include <QRegularExpression>

#include <algorithm>

namespace gearcheck {
namespace {

// WSL runs Linux programs on the Windows driver.
Version driverFor(const DriverBySystem& drivers, Os os)
{
    return drivers.at(os == Os::Linux ? "linux" : "windows");
}

QString cardKey(const QString& name)
{
    static const QRegularExpression noise(
        R"(\b(nvidia|geforce|tesla|laptop|gpu|mobile|with|max-q|design|generation|blackwell|workstation|server|edition|embedded|oem|active|passive|pcie|sxm\d?|hbm\d\w?|\d+ ?gb)\b|[^a-z0-9])");
    // GPU partitions are named after the GPU: "A100-SXM4-40GB MIG 1g.5gb", and vGPUs "GRID A100D-80C", "A10-24Q".
    static const QRegularExpression part(R"( mig \d.*|^(nvidia )?grid (?=.*-\d+[abcq](me)?$)|(-\d)?-\d+[abcq](me)?$)");
    return name.toLower().remove(part).remove(noise);
}

// People leave out the series, as in "4090" or "1650 super".
bool matchesGpuName(const QString& card, const QString& typedKey)
{
    // Most names lack the model number, which is much faster to see than their key.
    const auto* digit = std::ranges::find_if(typedKey, [](QChar letter) { return letter.isDigit(); });
    const QStringView number = QStringView(digit, typedKey.end()).left(2);
    if (number.size() == 2 && number.back().isDigit() && !card.contains(number))
        return false;
    const QString key = cardKey(card);
    return key == typedKey || key == "rtx" + typedKey || key == "gtx" + typedKey;
}

template <class Test>
QString frameworkWhere(const Catalog& catalog, const Test& test)
{
    const Framework* found = findIf(catalog.frameworks, test);
    return found ? found->name : QString();
}

} // namespace

QString frameworkOf(const QString& package, const Catalog& catalog)
{
    return frameworkWhere(catalog, [&](const Framework& one) {
        return package == one.name || one.packaging.distributions.matches(package);
    });
}

QString frameworkOfCompanion(const QString& package, const Catalog& catalog)
{
    return frameworkWhere(catalog, [&](const Framework& one) { return one.packaging.companions.contains(package); });
}

QString frameworkOfPlugin(const QString& package, const Catalog& catalog)
{
    return frameworkWhere(catalog, [&](const Framework& one) { return one.packaging.plugins.matches(package); });
}

QString conflictGroup(const QString& package)
{
    static const QRegularExpression ofNvidia(R"(^(nvidia-.+)-cu\d+$)");
    if (package.startsWith("nvidia-"))
        return ofNvidia.match(package).captured(1);
    return frameworkWhere(Catalog::current(),
                          [&](const Framework& one) { return one.packaging.conflicts.matches(package); });
}

bool isFrameworkPackage(const QString& package)
{
    static const QRegularExpression shared("^(nvidia-.*|cuda-.*|numpy|protobuf)$");
    const auto needsIt = [&](const Framework& one) { return one.packaging.dependencies.matches(package); };
    return package.contains(shared) || !frameworkOf(package).isEmpty() || isCompanion(package) ||
           !frameworkOfPlugin(package).isEmpty() || std::ranges::any_of(Catalog::current().frameworks, needsIt);
}

QString capabilityText(int capability)
{
    return QString("%1.%2").arg(capability / 10).arg(capability % 10);
}

const BuildTarget* Build::targetFor(Os os) const
{
    const auto found = systems.find(os == Os::Windows ? "windows" : "linux");
    return found == systems.end() ? nullptr : &found->second;
}

Ranges Release::companionsOf(const Build& build) const
{
    Ranges ranges = companionRanges;
    for (const auto* exact : {&companions, &build.companions}) {
        for (const auto& [name, pinned] : *exact)
            ranges[name] = "==" + pinned.text();
    }
    return ranges;
}

bool Framework::hasCpuBuild() const
{
    return std::ranges::any_of(releases, [](const Release& release) {
        return !std::ranges::all_of(release.builds, &Version::isValid, &Build::cuda);
    });
}

bool Framework::usesCudnn() const
{
    return std::ranges::any_of(releases, [](const Release& release) {
        return std::ranges::any_of(release.builds, &Version::isValid, &Build::cudnn);
    });
}

bool Framework::hasCudaBuildOn(Os os, const Version& orLater) const
{
    return std::ranges::any_of(releases, [&](const Release& release) {
        return release.version >= orLater.withoutLocal() &&
               std::ranges::any_of(release.builds,
                                   [&](const Build& build) { return build.cuda.isValid() && build.targetFor(os); });
    });
}

bool Fault::affectsGpu(int capability) const
{
    return fromCapability > 0 && capability >= fromCapability && (upToCapability == 0 || capability <= upToCapability);
}

bool Fault::isAbout(const Version& version, Os os) const
{
    return systems.contains(os == Os::Windows ? "windows" : "linux") && Specifier::of(versions).admits(version);
}

const Framework* Catalog::framework(const QString& name) const
{
    return findIf(frameworks, [&](const Framework& entry) { return entry.name == name; });
}

const ExtraRelease* Extra::newestBefore(const QString& distribution, const Version& release) const
{
    const ExtraRelease* newest = findBy(releases, &ExtraRelease::distribution, distribution);
    return newest && !undeclaredTie && release.withoutLocal() > newest->version ? newest : nullptr;
}

const Extra* Catalog::extra(const QString& package) const
{
    return findIf(extras, [&](const Extra& entry) {
        return entry.name == package || findBy(entry.releases, &ExtraRelease::distribution, package);
    });
}

const Packaging& Catalog::packagingOf(const QString& frameworkName) const
{
    static const Packaging none;
    const Framework* entry = framework(frameworkName);
    return entry ? entry->packaging : none;
}

QString Catalog::titleOf(const QString& frameworkName) const
{
    const Framework* entry = framework(frameworkName);
    return entry ? entry->title : frameworkName;
}

const Release* Catalog::release(const QString& frameworkName, const Version& version) const
{
    const Framework* entry = framework(frameworkName);
    return entry ? findBy(entry->releases, &Release::version, version.withoutLocal()) : nullptr;
}

const Build* Catalog::build(const QString& frameworkName, const Version& version, const Version& cuda, Os os) const
{
    const Release* entry = release(frameworkName, version);
    if (!entry || !cuda.isValid())
        return nullptr;
    return findIf(entry->builds, [&](const Build& one) {
        const bool sameCuda = cuda.release().size() == 1 ? one.cuda.part(0) == cuda.part(0) : one.cuda == cuda;
        return sameCuda && one.targetFor(os) && (version.local().isEmpty() || version.local() == one.flavour);
    });
}

QString Catalog::libraryFileName(const QString& library, const Version& cuda, Os os) const
{
    // From CUDA 11 on, a bare major version matches its current minors. TensorFlow writes 10.0 as "10".
    const bool anyMinor = cuda.release().size() == 1 && cuda.part(0) >= 11;
    const LibraryNames* names = nullptr;
    for (const LibraryNames& row : libraryNames) {
        if (row.from.part(0) == cuda.part(0) && (anyMinor || row.from <= cuda))
            names = &row;
    }
    if (!names)
        return {};
    const auto& numbers = os == Os::Windows ? names->onWindows : names->onLinux;
    if (!numbers.contains(library))
        return {};
    const QString stem = QString(library).replace("cublaslt", "cublasLt").replace("nvjitlink", "nvJitLink");
    return os == Os::Windows ? stem + "64_" + numbers.at(library) + ".dll"
                             : "lib" + stem + ".so." + numbers.at(library);
}

QList<Fault> Catalog::cardFaults(const QString& frameworkName, const Version& version, Os os) const
{
    return filtered(faults, [&](const Fault& fault) {
        return fault.fromCapability > 0 && !fault.suspected && fault.package == frameworkName &&
               fault.isAbout(version, os);
    });
}

const CudaToolkit* Catalog::toolkit(const Version& cuda) const
{
    const CudaToolkit* nearest = nullptr;
    for (const CudaToolkit& entry : toolkits) {
        if (entry.version.part(0) == cuda.part(0) && entry.version.part(1) <= cuda.part(1))
            nearest = &entry;
    }
    return nearest;
}

Version Catalog::driverToRun(const Version& cuda, Os os) const
{
    const auto* floor = findIf(driverFloors, [&](const DriverFloor& entry) { return entry.cudaMajor == cuda.part(0); });
    return floor ? driverFor(floor->driver, os) : driverToCompilePtx(cuda, os);
}

Version Catalog::driverToCompilePtx(const Version& cuda, Os os) const
{
    const CudaToolkit* entry = toolkit(cuda);
    return entry ? driverFor(entry->driver, os) : Version();
}

Version Catalog::cudaOfPtx(const Version& isa) const
{
    const CudaToolkit* first = findIf(toolkits, [&](const CudaToolkit& entry) { return entry.ptxIsa >= isa; });
    return isa.isValid() && first ? first->version : Version();
}

Version Catalog::newestCudaOf(const Version& driver, Os os) const
{
    Version newest;
    for (const CudaToolkit& entry : toolkits) {
        if (driverFor(entry.driver, os).part(0) <= driver.part(0))
            newest = entry.version;
    }
    return newest;
}

Version Catalog::lastDriverBranch(int capability) const
{
    const auto* last = findIf(lastDrivers, [&](const LastDriver& entry) { return capability <= entry.upToCapability; });
    return last ? last->branch : Version();
}

CudnnRange Catalog::cudnnRange(const Version& version) const
{
    CudnnRange found;
    for (const CudnnRange& range : cudnn) {
        if (range.from <= version)
            found = range;
    }
    return found;
}

const Chip* Catalog::chipWithDeviceId(int deviceId) const
{
    return findIf(chips, [&](const Chip& entry) {
        return std::ranges::any_of(entry.pci, [&](const QStringList& range) {
            return range.value(0).toInt(nullptr, 16) <= deviceId && deviceId <= range.value(1).toInt(nullptr, 16);
        });
    });
}

QString Catalog::officialName(const QString& card) const
{
    const QString wanted = cardKey(card);
    for (const Chip& entry : chips) {
        if (const QString* name =
                findIf(entry.cards, [&](const QString& known) { return matchesGpuName(known, wanted); }))
            return *name;
    }
    return card;
}

QList<int> Catalog::capabilitiesOfCard(const QString& name) const
{
    const QString wanted = cardKey(name);
    QList<int> capabilities;
    for (const Chip& entry : chips) {
        const bool named =
            std::ranges::any_of(entry.cards, [&](const QString& card) { return matchesGpuName(card, wanted); });
        if (named && !capabilities.contains(entry.capability))
            capabilities << entry.capability;
    }
    return capabilities;
}

} // namespace gearcheck
