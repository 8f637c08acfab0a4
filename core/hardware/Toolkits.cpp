#include "core/hardware/Toolkits.h"

#include "core/hardware/Compilers.h"
#include "core/loader/CudaFiles.h"
#include "core/loader/Loader.h"
#include "core/platform/Files.h"
#include "core/platform/Workers.h"
#include "core/util/Lists.h"

#include <QDir>
#include <QRegularExpression>

namespace gearcheck {
namespace {

// Major and minor only: the third number in these files is sometimes a date.
Version toolkitVersion(const QString& folder)
{
    static const QRegularExpression inJson(R"re("cuda"\s*:\s*\{[^}]*"version"\s*:\s*"(\d+\.\d+))re");
    static const QRegularExpression inText(R"(CUDA Version (\d+\.\d+))");
    static const QRegularExpression inHeader(R"(#define\s+CUDA_VERSION\s+(\d+))");
    if (const auto match = inJson.match(peekText(folder + "/version.json")); match.hasMatch())
        return Version(match.captured(1));
    if (const auto match = inText.match(peekText(folder + "/version.txt")); match.hasMatch())
        return Version(match.captured(1));
    constexpr qint64 startOfHeader = 1 << 17; // the whole header is over a megabyte
    QFile header(folder + "/include/cuda.h");
    const QString text = openForProbe(header) ? QString::fromLatin1(header.read(startOfHeader)) : QString();
    const int number = inHeader.match(text).captured(1).toInt();
    return number == 0 ? Version() : Version(QString("%1.%2").arg(number / 1000).arg(number % 1000 / 10));
}

QStringList toolkitCandidates(const SearchPaths& paths)
{
    QStringList folders = platform::toolkitFolders();
    const auto variables = QProcessEnvironment::systemEnvironment();
    for (const QString& name : variables.keys()) {
        if (name.startsWith("CUDA_PATH") || name == "CUDA_HOME")
            folders << QDir::cleanPath(variables.value(name));
    }
    for (const QString& folder : paths.programs) {
        if (const QString nvcc = realCudaTool(findProgram("nvcc", {folder})); !nvcc.isEmpty())
            folders << QFileInfo(QFileInfo(nvcc).path()).path();
    }
    return folders;
}

Toolkit toolkitIn(const QString& folder)
{
    const QString path = QFileInfo(folder).canonicalFilePath();
    // A conda environment's toolkit is listed with that environment instead.
    const bool counts = !path.isEmpty() && !QFileInfo::exists(path + "/conda-meta");
    return {path, counts ? toolkitVersion(path) : Version()};
}

QList<VersionedPath> cudaToolsOnPath(const QString& name, const SearchPaths& paths)
{
    QList<VersionedPath> tools;
    for (const QString& folder : paths.programs) {
        const QString path = findProgram(name, {folder});
        if (!path.isEmpty() && !findIf(tools, [&](const VersionedPath& tool) {
                return isSameFile(tool.path, path) || isSameFile(realCudaTool(tool.path), realCudaTool(path));
            }))
            tools << cudaToolAt(path);
    }
    return tools;
}

void findDriverLibraries(Machine& machine, const SearchPaths& paths)
{
    Loader loader(paths, {});
    loader.open(paths.windows ? "nvcuda.dll" : "libcuda.so.1");
    const Loader::Choice& choice = loader.choices().last();
    for (const QString& path : choice.path.isEmpty() ? QStringList() : QStringList{choice.path} + choice.others)
        machine.driverLibraries << QFileInfo(path).canonicalFilePath();
    machine.driverLibraries.removeDuplicates();
    for (const QString& folder : paths.libraries) {
        for (const char* name : {"/libcuda.so.1", "/libcuda.so"}) {
            if (QFileInfo(folder + name).canonicalFilePath().contains("/stubs/"))
                machine.driverStubs << folder + name;
        }
    }
}

Machine withTools(Machine machine, const SearchPaths& paths)
{
    QStringList folders;
    for (const Toolkit& toolkit : machine.toolkits)
        folders += toolkitLibraryFolders(toolkit.path);
    folders << (paths.windows ? paths.programs : paths.libraries) << paths.system << platform::cudnnFolders();
    machine.cudnns = cudnnsIn(folders);
    machine.nvccs = cudaToolsOnPath("nvcc", paths);
    machine.ptxases = cudaToolsOnPath("ptxas", paths);
    machine.hostCompilers = findHostCompilers(paths);
    findDriverLibraries(machine, paths);
    return machine;
}

} // namespace

void findSystemCuda(Machine& machine, const SearchPaths& paths, const ProbeTimeouts& timeouts, const Task& task)
{
    machine.programPath = paths.programs;
    machine.libraryPath = paths.libraries;
    machine.unread += paths.silent;
    const auto candidates = withinTime("toolkits", timeouts.item, task, [paths] { return toolkitCandidates(paths); });
    for (const QString& folder : candidates.value_or(QStringList())) {
        const auto toolkit = withinTime(folder, timeouts.folder, task, [folder] { return toolkitIn(folder); });
        if (!toolkit)
            machine.unread << folder;
        else if (toolkit->version.isValid() && !findBy(machine.toolkits, &Toolkit::path, toolkit->path))
            machine.toolkits << *toolkit;
    }
    std::ranges::stable_sort(machine.toolkits, {}, &Toolkit::version);
    const auto filled =
        withinTime("tools", timeouts.item, task, [machine, paths] { return withTools(machine, paths); });
    if (filled)
        machine = *filled;
    if (!filled || !candidates)
        machine.unread << "PATH";
    machine.unread.removeDuplicates();
}

} // namespace gearcheck
