#include "core/hardware/Compilers.h"

#include "core/loader/CudaFiles.h"
#include "core/platform/Files.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gearcheck {
namespace {

Version newestFolderVersion(const QStringList& parents)
{
    Version newest;
    for (const QString& parent : parents) {
        for (const QString& folder : subfolders(parent))
            newest = std::max(newest, Version(QFileInfo(folder).fileName()));
    }
    return newest;
}

// Distributions link g++ to g++-12. Elsewhere the compiler's own library folder carries the version.
VersionedPath hostCompilerOnPath(const QString& name, const QStringList& folders)
{
    static const QRegularExpression suffix(R"(-(\d+(\.\d+)*)$)");
    const QString path =
        findProgram(name, filtered(folders, [](const QString& folder) { return !folder.endsWith("/ccache"); }));
    if (path.isEmpty())
        return {};
    const QFileInfo real(QFileInfo(path).canonicalFilePath());
    if (const auto match = suffix.match(real.fileName()); match.hasMatch())
        return {path, Version(match.captured(1))};
    const QString library = QFileInfo(real.path()).path() + "/lib";
    return {path, newestFolderVersion(name == "g++" ? subfolders(library + "/gcc") : QStringList{library + "/clang"})};
}

QList<VersionedPath> msvcToolsets()
{
    QList<VersionedPath> toolsets = transformed(platform::msvcToolsetFolders(), [](const QString& folder) {
        return VersionedPath{folder + "/bin/Hostx64/x64/cl.exe", Version(QFileInfo(folder).fileName())};
    });
    toolsets.removeIf([](const VersionedPath& toolset) { return !QFileInfo::exists(toolset.path); });
    std::ranges::stable_sort(toolsets, std::greater(), &VersionedPath::version);
    return toolsets;
}

void readAcceptedHosts(CudaCompiler& compiler)
{
    static const QRegularExpression gcc(R"(#if __GNUC__ > (\d+))");
    static const QRegularExpression msvc(R"(#if _MSC_VER < (\d+) \|\| _MSC_VER >(=?) (\d+))");
    const QString root = QFileInfo(QFileInfo(realCudaTool(compiler.nvcc.path)).path()).path();
    QString header = peekText(root + "/include/crt/host_config.h");
    if (header.isEmpty())
        header = peekText(root + "/targets/x86_64-linux/include/crt/host_config.h");
    compiler.newestGcc = gcc.match(header).captured(1).toInt();
    if (const auto bounds = msvc.match(header); bounds.hasMatch()) {
        compiler.oldestMsvc = bounds.captured(1).toInt();
        compiler.newestMsvc = bounds.captured(3).toInt() - (bounds.captured(2).isEmpty() ? 0 : 1);
    }
}

} // namespace

QList<VersionedPath> findHostCompilers(const SearchPaths& paths)
{
    const QList<VersionedPath> onPath{hostCompilerOnPath("g++", paths.programs),
                                      hostCompilerOnPath("clang++", paths.programs)};
    return msvcToolsets() + filtered(onPath, [](const VersionedPath& compiler) { return !compiler.path.isEmpty(); });
}

CudaCompiler findCudaCompiler(const SearchPaths& paths)
{
    const QStringList named = paths.cudaPath.isEmpty() ? QStringList() : QStringList{paths.cudaPath + "/bin"};
    CudaCompiler compiler{cudaToolAt(findProgram("nvcc", named + paths.programs))};
    if (!compiler.nvcc.path.isEmpty())
        readAcceptedHosts(compiler);
    compiler.host = paths.windows ? msvcToolsets().value(0) : hostCompilerOnPath("g++", paths.programs);
    return compiler;
}

QString suppliedToolchainOf(const Environment& environment)
{
    static const QRegularExpression setting(R"(^FOLDER: str = (".*"))", QRegularExpression::MultilineOption);
    const QString hook = platform::packagesIn(environment.path, environment.python) + "/gearcheck_compiler.py";
    const Json folder = Json::parse(setting.match(peekText(hook)).captured(1).toStdString(), nullptr, false);
    return folder.is_string() ? folder.get<QString>() : QString();
}

CudaCompiler findCudaCompiler(const Environment& environment, SearchPaths paths)
{
    const QString supplied = suppliedToolchainOf(environment);
    if (supplied.isEmpty())
        return findCudaCompiler(paths);
    paths.cudaPath = paths.windows ? supplied + "/Library" : supplied;
    paths.programs = {supplied + "/bin"};
    CudaCompiler compiler = findCudaCompiler(paths);
    compiler.supplied = true;
    const QList<VersionedPath> toolsets = msvcToolsets();
    if (const VersionedPath* accepted = findIf(toolsets, [&](const VersionedPath& toolset) {
            return 1900 + toolset.version.part(1) <= compiler.newestMsvc;
        }))
        compiler.host = *accepted;
    return compiler;
}

} // namespace gearcheck
