#include "core/environments/PackageScan.h"

#include "core/binary/Inspection.h"
#include "core/binary/Peek.h"
#include "core/catalog/Catalog.h"
#include "core/environments/ScanCache.h"
#include "core/frameworks/FrameworkSupport.h"
#include "core/frameworks/Frameworks.h"
#include "core/packages/Packages.h"
#include "core/util/Lists.h"

#include <QRegularExpression>

namespace gearcheck {

GEARCHECK_DEFINE_JSON(ScannedFile, extension, framework, needs, runPath)

namespace {

// A wheel renames the libraries that it bundles: libcudart-1a2b3c4d.so.12, libcudart.1a2b3c4d.so.12.
QString withoutHash(QString fileName)
{
    static const QRegularExpression hash(R"([-.][0-9a-f]{8,32}(?=\.(so|dll)))");
    return fileName.remove(hash);
}

// The libraries that are numbered like their toolkit.
Version cudaOfLibrary(const QString& fileName)
{
    static const QRegularExpression numbered(
        R"(^(?:lib)?(?:cudart|cublas|cublaslt|nvrtc)(?:\.so\.|64_)(\d+(?:\.\d)?))");
    const Version cuda = parseCudaVersion(numbered.match(withoutHash(fileName).toLower()).captured(1));
    return cuda.part(0) >= 11 ? Version(QString::number(cuda.part(0))) : cuda;
}

void readLinks(binary::Reader& file, const binary::Headers& headers, ScannedFile& scanned)
{
    std::optional<bool> allStable;
    binary::visitSymbols(file, headers, [&](const binary::Symbol& symbol) {
        const QString framework = symbol.imported ? frameworkOfSymbol(symbol) : QString();
        if (framework.isEmpty())
            return;
        scanned.framework = scanned.framework.isEmpty() ? framework : scanned.framework;
        allStable = allStable.value_or(true) && isStableSymbol(symbol.name);
    });
    scanned.extension.stableAbi = allStable.value_or(false);
}

// Reading every file's symbols and data would take seconds, so its headers decide whether it is worth that.
// `mayLink`: the file may rely on a framework that is already loaded, without listing its libraries as needed.
std::optional<ScannedFile> scanFile(binary::Reader& file, const binary::Headers& headers, bool mayLink)
{
    ScannedFile scanned{.runPath = headers.rpath + headers.runpath};
    bool usesCuda = !headers.gpuCode.isEmpty();
    for (const QString& name : headers.needs) {
        const QString framework = frameworkOfLibrary(name);
        const bool ofNvidia = !cudaLibraryOf(withoutHash(name)).isEmpty();
        usesCuda |= ofNvidia || name == "libcuda.so.1" || name.compare("nvcuda.dll", Qt::CaseInsensitive) == 0;
        if (ofNvidia || !framework.isEmpty())
            scanned.needs << name;
        scanned.framework = framework.isEmpty() ? scanned.framework : framework;
        scanned.extension.cuda = std::max(scanned.extension.cuda, cudaOfLibrary(name));
    }
    if (mayLink || !scanned.framework.isEmpty())
        readLinks(file, headers, scanned);
    if (usesCuda)
        scanned.extension.code = binary::gpuImagesOf(file, headers).code();
    const bool matters = !scanned.framework.isEmpty() || !scanned.needs.isEmpty() || !scanned.extension.code.isEmpty();
    return matters && headers.x64 ? std::optional(scanned) : std::nullopt;
}

struct Scan {
    QList<ScannedFile> files;
    bool whole = true; // false: a file could not be opened, which may be temporary
};

Scan scanFiles(const QString& package, const QStringList& paths, bool mayLink)
{
    Scan scan;
    for (const QString& path : paths) {
        if (!cudaLibraryOf(withoutHash(QFileInfo(path).fileName())).isEmpty())
            continue;
        const auto read = binary::peek(path, [&](binary::Reader& file, const binary::Headers& headers) {
            return scanFile(file, headers, mayLink);
        });
        if (QFile file(path); !read && file.exists() && !openForProbe(file))
            scan.whole = false;
        if (auto scanned = read.value_or(std::nullopt)) {
            scanned->extension.package = package;
            scanned->extension.code.file = path;
            scan.files << *scanned;
        }
    }
    return scan;
}

QList<ScannedFile> scanOnce(ScanCache& cache, const QString& key, const QStringList& sources,
                            const std::function<Scan()>& read)
{
    Scan scan;
    const auto known = cache.remembered<QList<ScannedFile>>(key, sources, [&] {
        scan = read();
        return scan.whole ? std::optional(scan.files) : std::nullopt;
    });
    return known.value_or(scan.files);
}

bool isFrameworkOrCuda(const QString& name, const Environment& environment)
{
    static const QRegularExpression parts(
        R"(^(nvidia-(cu|nccl|nvjitlink|nvshmem|nvtx|nvvm|nvfatbin|npp|nvjpeg)|cuda))");
    return name.contains(parts) || !frameworkOfPlugin(name).isEmpty() || !frameworkOf(name).isEmpty() ||
           findBy(environment.frameworks, &InstalledFramework::distribution, name);
}

// A statically linked CUDA runtime is not among the needed libraries, but the package may require an NVIDIA wheel.
Version cudaRequiredBy(const QList<Requirement>& requirements)
{
    static const QRegularExpression wheel(R"(^nvidia-.*-cu(\d\d)$)");
    QStringList majors =
        transformed(requirements, [](const Requirement& one) { return wheel.match(one.name).captured(1); });
    majors.removeAll(QString());
    majors.removeDuplicates();
    return Version(majors.size() == 1 ? majors.first() : QString());
}

ScannedPackage scanWheel(Package package, ScanCache& cache)
{
    if (package.wheelTag.isEmpty())
        package.wheelTag = wheelTagOf(package);
    const QStringList libraries = package.wheelTag.endsWith("-any") ? QStringList() : librariesOf(package);
    if (libraries.isEmpty())
        return {};
    const auto scan = [&] {
        readMetadata(package);
        const QList<Requirement> requirements = requirementsOf(package);
        // No index accepts that plain tag, so the wheel was built by hand, and those seldom declare their requirements.
        const bool mayLink =
            (!package.fromConda && package.wheelTag.endsWith("-linux_x86_64")) ||
            findIf(requirements, [](const Requirement& one) { return !frameworkOf(one.name).isEmpty(); });
        Scan found = scanFiles(package.name, libraries, mayLink);
        for (ScannedFile& file : found.files) {
            if (!file.extension.cuda.isValid() && !file.extension.code.isEmpty())
                file.extension.cuda = cudaRequiredBy(requirements);
        }
        return found;
    };
    const QStringList sources = libraries + QStringList{package.metadataFolder + "/METADATA"};
    return {libraries, scanOnce(cache, package.name, sources, scan)};
}

// conda keeps libraries such as libxgboost apart from the Python package, and marks a CUDA build in its record's name.
ScannedPackage scanCondaLibrary(const QString& record, const Environment& environment, ScanCache& cache)
{
    static const QRegularExpression library(R"(^(lib|Library/bin)/[^/]+\.(so(\.\d+)*|dll)$)");
    const QString stem = QFileInfo(record).completeBaseName();
    const QString name = stem.section('-', 0, -3);
    const bool ofAFramework = std::ranges::any_of(Catalog::current().frameworks,
                                                  [&](const Framework& one) { return name.contains(one.name); });
    if (!stem.section('-', -1).contains("cuda") || ofAFramework || isFrameworkOrCuda(name, environment))
        return {};
    const auto scan = [&] {
        const Json content = Json::parse(peekText(record, 64 << 20).toStdString(), nullptr, false);
        QStringList paths;
        for (const Json& file : content.is_object() ? content.value("files", Json::array()) : Json::array()) {
            if (file.is_string() && file.get<QString>().contains(library))
                paths << environment.path + '/' + file.get<QString>();
        }
        return scanFiles(name, paths, false);
    };
    return {{}, scanOnce(cache, "conda " + name, {record}, scan)};
}

} // namespace

QList<ScannedPackage> scanPackages(Environment& environment, const QStringList& otherFiles, ScanCache& cache,
                                   const QDeadlineTimer& deadline)
{
    QList<ScannedPackage> found;
    for (const QString& path : otherFiles)
        found << ScannedPackage{{path}, scanFiles(QFileInfo(path).fileName(), {path}, true).files};
    for (const Package& package : environment.inherited + environment.packages) {
        if (isFrameworkOrCuda(package.name, environment))
            continue;
        if (deadline.hasExpired())
            environment.unscanned << package.name;
        else
            found << scanWheel(package, cache);
    }
    for (const QString& record : filesIn(environment.path + "/conda-meta", {"*cuda*.json"})) {
        if (deadline.hasExpired())
            environment.unscanned << QFileInfo(record).completeBaseName();
        else
            found << scanCondaLibrary(record, environment, cache);
    }
    found.removeIf([](const ScannedPackage& package) { return package.files.isEmpty(); });
    return found;
}

} // namespace gearcheck
