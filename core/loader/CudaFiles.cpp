#include "core/loader/CudaFiles.h"

#include "core/binary/Peek.h"
#include "core/util/Lists.h"

#include <QDateTime>
#include <QDir>
#include <QMutex>
#include <QRegularExpression>

namespace gearcheck {
namespace {

Version cudnnInHeader(const QString& libraryFolder)
{
    static const QRegularExpression defines(
        R"(CUDNN_MAJOR +(\d+)\s+#define CUDNN_MINOR +(\d+)\s+#define CUDNN_PATCHLEVEL +(\d+))");
    for (const char* header : {"/../include/cudnn_version.h", "/../include/cudnn.h"}) {
        if (const auto match = defines.match(peekText(libraryFolder + header)); match.hasMatch())
            return Version(match.capturedTexts().mid(1).join('.'));
    }
    return {};
}

Version versionOfWheelWith(const QString& library, const Environment& environment)
{
    static const QHash<QString, QString> wheels{{"cudart", "cuda-runtime"}, {"nvrtc", "cuda-nvrtc"},
                                                {"cupti", "cuda-cupti"},    {"cublaslt", "cublas"},
                                                {"nvtoolsext", "nvtx"},     {"nvshmem_host", "nvshmem"}};
    const QString name = "nvidia-" + wheels.value(library, library);
    const QList<Package> owners = filtered(environment.inherited + environment.packages, [&](const Package& package) {
        return package.name == name || package.name.startsWith(name + "-cu");
    });
    return owners.size() == 1 ? owners.first().version : Version();
}

} // namespace

QStringList wheelLibraryFolders(const Environment& environment)
{
    QStringList folders;
    for (const QString& packages : environment.packageFolders) {
        for (const QString& wheel : subfolders(packages + "/nvidia"))
            folders << wheel + "/lib" << wheel + "/bin" << wheel + "/bin/x86_64";
    }
    return filtered(folders, [](const QString& folder) { return QFileInfo::exists(folder); });
}

QStringList condaLibraryFolders(const Environment& environment)
{
    if (!environment.isConda())
        return {};
    const QString& prefix = environment.path;
    return {prefix + "/lib", prefix + "/Library/bin", prefix + "/Library/bin/x64", prefix + "/bin"};
}

QStringList toolkitLibraryFolders(const QString& root)
{
    return root.isEmpty() ? QStringList()
                          : QStringList{root + "/lib64", root + "/lib", root + "/bin/x64", root + "/bin"};
}

VersionedPath cudaLibraryAt(const QString& path, const Environment& environment)
{
    const QFileInfo real(QFileInfo(path).canonicalFilePath());
    const QString library = cudaLibraryOf(QFileInfo(path).fileName());
    if (const Version inName(real.fileName().section(".so.", 1)); inName.release().size() > 2)
        return {path, inName};
    // Most of NVIDIA's DLLs give 6.14, a Windows driver model, as their own version.
    if (const auto headers = path.endsWith(".dll") ? binary::peekHeaders(path) : std::nullopt;
        headers && headers->fileVersion.part(0) > 6)
        return {path, headers->fileVersion};
    if (library == "cudnn") {
        const Version inHeader = cudnnInHeader(real.path());
        const QString major = QString::number(inHeader.part(0));
        if (real.fileName().endsWith(".so." + major) || real.fileName().endsWith('_' + major + ".dll"))
            return {path, inHeader};
    }
    return {path, path.contains("-packages/nvidia/") ? versionOfWheelWith(library, environment) : Version()};
}

QList<VersionedPath> cudnnsIn(const QStringList& folders, const Environment& environment)
{
    QList<VersionedPath> copies;
    QStringList seen{QString()};
    for (const QString& folder : folders) {
        for (int major = 7; major <= 10; ++major) {
            for (const char* pattern : {"%1/libcudnn.so.%2", "%1/cudnn64_%2.dll"}) {
                const QFileInfo file(QString(pattern).arg(folder, QString::number(major)));
                if (!file.exists() || seen.contains(file.canonicalFilePath()))
                    continue;
                seen << file.canonicalFilePath();
                const VersionedPath copy = cudaLibraryAt(file.filePath(), environment);
                copies << VersionedPath{copy.path,
                                        copy.version.isValid() ? copy.version : Version(QString::number(major))};
            }
        }
    }
    return copies;
}

QString realCudaTool(const QString& path)
{
    constexpr qint64 longestWrapper = 1 << 16;
    const QString script = peekText(path, longestWrapper);
    if (!script.startsWith("#!"))
        return QFileInfo(path).canonicalFilePath();
    // An absolute path, quoted or not, outside comments.
    const QString pattern = R"re(^[^#\n]*?(?<![^\s=])(?|"(/[^"\n]*/%1)"|'(/[^'\n]*/%1)'|(/\S*/%1)(?!\S)))re";
    const QRegularExpression call(pattern.arg(QFileInfo(path).fileName()), QRegularExpression::MultilineOption);
    return QFileInfo(call.match(script).captured(1)).canonicalFilePath();
}

// People copy a single ptxas from one toolkit into another, so only the file itself can tell.
VersionedPath cudaToolAt(const QString& path)
{
    // Cached: many environments share one toolkit, and the version string lies megabytes into the file.
    struct Memory {
        QMutex mutex;
        QHash<QString, Version> versions;
    };
    static auto* const memory = new Memory;
    if (path.isEmpty())
        return {};
    const QFileInfo file(realCudaTool(path));
    const QString key =
        QString("%1 %2 ").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()) + file.filePath();
    if (const QMutexLocker lock(&memory->mutex); memory->versions.contains(key))
        return {path, memory->versions.value(key)};
    const auto text = binary::peek(file.filePath(), [](binary::Reader& reader, const binary::Headers& headers) {
        return binary::textAfter(reader, headers, "Cuda compilation tools, release ");
    });
    const Version version(text.value_or(QString()).section(", V", 1));
    const QMutexLocker lock(&memory->mutex);
    memory->versions[key] = version;
    return {path, version};
}

} // namespace gearcheck
