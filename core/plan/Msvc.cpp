#include "core/plan/Msvc.h"

#include "core/catalog/CompiledCatalog.h"
#include "core/util/Lists.h"

namespace gearcheck {

int newestMsvcFor(const Version& cuda)
{
    const CudaToolkit* toolkit = cuda.isValid() ? Catalog::current().toolkit(cuda) : nullptr;
    return toolkit ? toolkit->newestMsvc : 0;
}

Findings msvcFindings(const QList<VersionedPath>& compilers, const Version& cuda)
{
    constexpr int oldestMsvc = 1920; // Visual Studio 2019
    const int newest = newestMsvcFor(cuda);
    const QList<VersionedPath> toolsets =
        filtered(compilers, [](const VersionedPath& compiler) { return compiler.path.endsWith("/cl.exe"); });
    const auto suits = [&](const VersionedPath& toolset) {
        const qint64 number = 1900 + toolset.version.part(1); // toolset 14.40 is _MSC_VER 1940
        return number >= oldestMsvc && (newest == 0 || number <= newest);
    };
    if (findIf(toolsets, suits))
        return {};
    QStringList command = buildToolsArguments(cuda);
    command.last() = '"' + command.last() + '"';
    const QStringList evidence = transformed(toolsets, &VersionedPath::path);
    const QString install = "winget " + command.join(' ');
    if (newest == 0)
        return {makeFinding("plan-no-cpp-compiler", {install}, {}, evidence)};
    return {makeFinding("plan-no-msvc", {cuda.text(), QString("14.%1").arg(newest % 100), install}, {}, evidence)};
}

QStringList buildToolsArguments(const Version& cuda)
{
    QString parts = "--wait --passive --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended";
    const auto& limits = CompiledCatalog::builtIn().buildTools.msvc;
    const BuildTools::Msvc* limit = findBy(limits, &BuildTools::Msvc::newest, newestMsvcFor(cuda));
    for (const QString& component : limit ? limit->components : QStringList())
        parts += " --add " + component;
    // Without --force, winget leaves Build Tools that lack the toolset as they are.
    return {"install", "--exact", "--id", "Microsoft.VisualStudio.2022.BuildTools", "--force", "--override", parts};
}

} // namespace gearcheck
