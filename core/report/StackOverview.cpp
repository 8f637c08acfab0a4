#include "core/report/StackOverview.h"

#include "core/diagnose/EnvironmentRules.h"
#include "core/diagnose/Rules.h"
#include "core/machine/Labels.h"
#include "core/util/Text.h"

namespace gearcheck {
namespace {

QList<StackLayer> hardwareLayers(const Check& check)
{
    if (!check.hardwareKnown)
        return {{Text::tr("GPU"), Status::Unknown, "…"},
                {Text::tr("Driver"), Status::Unknown, "…", Text::tr("being asked")}};
    const Machine& machine = check.machine;
    const Cause fault = diagnoseCardAndDriver(machine).value_or(Finding()).cause;
    StackLayer card{Text::tr("GPU"), machine.gpusSearched ? Status::Absent : Status::Unknown, Labels::noCard(machine)};
    if (!machine.gpus.isEmpty()) {
        const Gpu& gpu = machine.gpus.first();
        card = {card.name, fault == Cause::GpuHidden ? Status::Bad : Status::Good, gpu.shortName(),
                Labels::cardDetails(gpu)};
        for (const Gpu& other : machine.gpus.mid(1))
            //: %1: a GPU's name
            card.note += '\n' + Text::tr("and %1").arg(other.shortName());
    }
    StackLayer driver{Text::tr("Driver"), Status::Bad, Labels::driver(machine.driver),
                      Labels::driverDetails(machine.driver)};
    if (machine.driver.state == DriverState::Working)
        driver.status = Status::Good;
    else if (fault == Cause::NoGpu)
        driver.status = Status::Absent;
    else if (fault == Cause::Unknown)
        driver.status = Status::Unknown;
    return {card, driver};
}

void markFault(const Finding& finding, const InstalledFramework& installed, StackLayer& cuda, StackLayer& cudnn,
               StackLayer& framework)
{
    const auto mark = [&](StackLayer& layer, const QString& note) {
        if (layer.status != Status::Bad)
            layer = {layer.name, statusOf(finding), layer.value, note};
    };
    switch (finding.cause) {
    case Cause::GpuTooOld:
        if (finding.message.id == "build-for-newer-cards")
            framework.note = Text::tr("no code for this GPU");
        break;
    case Cause::GpuTooNew:
        framework.note = Text::tr("no code for this GPU");
        mark(cuda, Text::tr("older than this GPU"));
        break;
    case Cause::DriverTooOld:
        mark(cuda, Text::tr("needs a newer driver"));
        break;
    case Cause::CudaLibraryMissing:
        mark(cuda, Text::tr("not found"));
        break;
    case Cause::CudnnMissing:
        mark(cudnn, Text::tr("not found"));
        break;
    case Cause::CudnnMismatch:
        mark(cudnn, Text::tr("too old"));
        break;
    case Cause::LibraryShadowed:
        mark(installed.use("cudnn") && harmsByShadowing(*installed.use("cudnn")) ? cudnn : cuda,
             Text::tr("another copy wins"));
        break;
    case Cause::PtxasTooOld:
        mark(cuda, Text::tr("ptxas is too old"));
        break;
    case Cause::BrokenBuild:
        framework.note = Text::tr("known to be broken");
        break;
    default:
        break;
    }
}

QList<StackLayer> softwareLayers(const Check& check, const Environment& environment,
                                 const InstalledFramework& installed)
{
    const Catalog& catalog = Catalog::current();
    StackLayer cuda{Text::tr("CUDA libraries")};
    StackLayer cudnn{"cuDNN"};
    StackLayer framework{catalog.titleOf(installed.name), frameworkStatus(check, environment, installed),
                         installed.version.withoutLocal().text()};
    if (installed.cpuOnly) {
        framework.note = Text::tr("CPU only");
        return {cuda, cudnn, framework};
    }
    const CudaBuildInfo stack =
        buildInfoOf(installed, environment.location().inWsl() ? Os::Wsl2 : check.machine.os, catalog);
    const bool judged = framework.status != Status::Unknown && framework.status != Status::Absent;
    const auto library = [&](StackLayer& layer, const Version& version, int lowestCapability) {
        const bool tooOld = std::ranges::any_of(check.machine.gpus, [&](const Gpu& gpu) {
            return gpu.capability > 0 && gpu.capability < lowestCapability;
        });
        layer.value = version.release().size() > 1 ? version.majorMinor().text() : version.text().leftJustified(1, '?');
        const Status unbroken = judged ? Status::Good : framework.status;
        layer.status = tooOld && framework.status == Status::Bad ? Status::Bad : unbroken;
        //: %1: a compute capability, such as 8.6
        layer.note =
            lowestCapability > 0 ? Text::tr("needs capability %1").arg(capabilityText(lowestCapability)) : QString();
    };
    const CudaToolkit* toolkit = catalog.toolkit(stack.cuda);
    library(cuda, stack.cuda, toolkit ? toolkit->lowestCapability : 0);
    if (stack.cudnn.isValid() || installed.use("cudnn"))
        library(cudnn, stack.cudnn, catalog.cudnnRange(stack.cudnn).lowestCapability);
    else if (catalog.framework(installed.name) && !catalog.framework(installed.name)->usesCudnn())
        cudnn.note = Text::tr("not needed");
    for (const Finding& finding : check.findings) {
        if (finding.subject.env == environment.path && finding.subject.framework == installed.name)
            markFault(finding, installed, cuda, cudnn, framework);
    }
    if (check.hardwareKnown && check.machine.gpus.isEmpty())
        framework.note = Text::tr("no GPU to use");
    return {cuda, cudnn, framework};
}

} // namespace

Status statusOf(Severity severity)
{
    if (severity == Severity::Error)
        return Status::Bad;
    return severity == Severity::Warning ? Status::Warning : Status::Unknown;
}

Status statusOf(const Finding& finding)
{
    return finding.severity == Severity::Info && finding.cause != Cause::Unknown ? Status::Good
                                                                                 : statusOf(finding.severity);
}

Status frameworkStatus(const Check& check, const Environment& environment, const InstalledFramework& framework)
{
    if (!check.complete)
        return Status::Unknown;
    // Findings are sorted worst first.
    for (const Finding& finding : check.findings) {
        if (finding.subject.env == environment.path &&
            (finding.subject.framework.isEmpty() || finding.subject.framework == framework.name))
            return statusOf(finding);
    }
    if (!diagnoseCardAndDriver(check.machine) || (framework.cpuOnly && check.machine.gpus.isEmpty()))
        return Status::Good;
    return check.machine.gpus.isEmpty() && check.machine.gpusSearched ? Status::Absent : Status::Unknown;
}

QList<StackLayer> stackOverview(const Check& check, const Environment* environment, const InstalledFramework* framework)
{
    if (environment && framework)
        return hardwareLayers(check) + softwareLayers(check, *environment, *framework);
    const bool settled = check.complete && !(environment && environment->changing);
    return hardwareLayers(check) + QList<StackLayer>{{Text::tr("CUDA libraries")},
                                                     {"cuDNN"},
                                                     {Text::tr("Framework"), Status::Absent, "–",
                                                      settled ? Text::tr("not installed") : QString()}};
}

} // namespace gearcheck
