#include "core/plan/CompiledRuns.h"

#include "core/pep/Range.h"
#include "core/util/Lists.h"

namespace gearcheck {
namespace {

QList<ExtraRelease> wheelRuns(const WheelSource& source, ExtraRelease run)
{
    QList<ExtraRelease> runs;
    run.systems = source.systems;
    run.python = source.python.oldest.isValid() ? source.python : run.python;
    for (const auto& [torch, builds] : source.builds) {
        for (const QString& build : builds) {
            run.torch = torch.isEmpty() ? QString() : "==" + torch + ".*";
            run.cuda = Version(build);
            run.cudaMajors = run.cuda.isValid() ? QList{static_cast<int>(run.cuda.part(0))} : QList<int>();
            runs << run;
        }
    }
    // With no framework to decide, the newest CUDA that runs is taken.
    std::ranges::stable_sort(runs, std::greater(), &ExtraRelease::cuda);
    return runs;
}

QList<ExtraRelease> sourceRuns(const CompiledPackage& package, ExtraRelease run)
{
    run.fromSource = true;
    QList<ExtraRelease> runs;
    if (!package.preferredTorch.isEmpty()) {
        runs << run;
        runs.last().torch = package.preferredTorch;
    }
    if (package.code == SourceCode::Cuda) {
        QList<int> majors = transformed(Catalog::current().driverFloors, &DriverFloor::cudaMajor);
        std::ranges::reverse(majors);
        const qint64 oldest = CompiledCatalog::builtIn().buildTools.oldestCuda.part(0);
        runs << run;
        runs.last().cudaMajors = filtered(majors, [&](int major) { return major >= oldest; });
        run.cudaMajors = package.torch.isEmpty() ? majors : QList<int>(); // with the user's own toolkit
    }
    return runs << run;
}

} // namespace

QList<WheelSource> wheelSourcesFor(const CompiledPackage& package, const Requirement& wanted,
                                   const PlanRequest& request)
{
    if (request.ordinaryIndexOnly || request.ownSources.contains(package.name))
        return {};
    return filtered(package.wheels,
                    [&](const WheelSource& source) { return Range(source.versions).meets(Range(wanted.specifier)); });
}

bool isAllowed(const WheelSource& source, const PlanRequest& request)
{
    return source.builder.isEmpty() || request.consents.builders.contains(source.builder);
}

Extra asRuns(const CompiledPackage& package, const Requirement& wanted, const PlanRequest& request)
{
    const bool knowsBetter = package.systems.isEmpty() && request.ownSources.contains(package.name);
    const ExtraRelease run{.python = package.python,
                           .systems = knowsBetter ? QStringList{"linux", "windows"} : package.systems,
                           .torch = package.torch,
                           .lowestCapability = package.lowestCapability,
                           .distribution = package.name};
    Extra extra{.name = package.name, .undeclaredTie = true, .gpuOnly = package.gpuOnly};
    for (const WheelSource& source : wheelSourcesFor(package, wanted, request)) {
        if (isAllowed(source, request))
            extra.releases += wheelRuns(source, run);
    }
    extra.releases += sourceRuns(package, run);
    return extra;
}

} // namespace gearcheck
