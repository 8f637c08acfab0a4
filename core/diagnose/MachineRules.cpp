#include "core/diagnose/Rules.h"
#include "core/platform/Files.h"
#include "core/platform/Policy.h"
#include "core/util/Lists.h"

#include <algorithm>

namespace gearcheck {
namespace {

// Driver faults that are reported even when no GPU was found, since they may be the reason.
const char* driverFaultMessage(DriverState state)
{
    switch (state) {
    case DriverState::Mismatch:
        return "driver-mismatch";
    case DriverState::Stub:
        return "driver-stub";
    case DriverState::Hung:
        return "driver-hung";
    case DriverState::Crashed:
        return "driver-crashed";
    case DriverState::Error:
        return "driver-error";
    case DriverState::NotAsked:
        return "helper-missing";
    case DriverState::NoDevice:
        return "driver-gives-no-card";
    case DriverState::NoInstance:
        return "driver-no-mig-instance";
    case DriverState::NoFabric:
        return "driver-no-fabric-manager";
    default:
        return nullptr;
    }
}

// A container's runtime mounts Windows' files elsewhere, so there the folder tells nothing.
QStringList linuxDriversInWsl(const Machine& machine)
{
    if (machine.os != Os::Wsl2 || machine.container)
        return {};
    return filtered(machine.driverLibraries,
                    [](const QString& path) { return !path.startsWith("/usr/lib/wsl/") && !path.contains("/stubs/"); });
}

// Reports a driver that has dropped the GPUs. A driver that was seen to run a GPU overrules the catalog.
std::optional<Finding> driverDroppedGpus(const Machine& machine)
{
    const auto lastBranchOf = [](const Gpu& gpu) {
        return gpu.capability > 0 ? Catalog::current().lastDriverBranch(gpu.capability) : Version();
    };
    // Late updates of a branch have higher numbers, such as 475 and 582.
    const auto isDropped = [&](const Gpu& gpu) {
        return lastBranchOf(gpu).isValid() && machine.driver.version.part(0) >= lastBranchOf(gpu).part(0) + 10;
    };
    if ((machine.driver.state == DriverState::Working && !machine.described) || machine.gpus.isEmpty() ||
        !std::ranges::all_of(machine.gpus, isDropped))
        return std::nullopt;
    const Gpu& gpu = machine.gpus.first();
    return makeFinding("driver-past-card", {gpu.shortName(), machine.driver.version.text(), lastBranchOf(gpu).text()},
                       {.card = gpu.name}, machine.driver.evidence);
}

std::optional<Finding> whatKeepsTheDriverOut(const Machine& machine)
{
    const Driver& driver = machine.driver;
    const QString loaded = machine.driverLibraries.value(0);
    if (machine.wsl1)
        return makeFinding("system-wsl1");
    if (loaded.contains("/stubs/"))
        return makeFinding("driver-stub", {}, {}, driver.evidence + machine.driverStubs);
    if (driver.state == DriverState::Working)
        return std::nullopt;
    if (linuxDriversInWsl(machine).contains(loaded))
        return makeFinding("driver-linux-in-wsl", {}, {}, machine.driverLibraries + driver.evidence);
    if (machine.container && driver.state == DriverState::Absent && !machine.gpus.isEmpty())
        return makeFinding("gpu-outside-container", {machine.gpus.first().shortName()}, {}, driver.evidence);
    return std::nullopt;
}

} // namespace

std::optional<Finding> diagnoseCardAndDriver(const Machine& machine)
{
    const Driver& driver = machine.driver;
    if (auto obstacle = whatKeepsTheDriverOut(machine))
        return obstacle;
    if (auto tooNew = driverDroppedGpus(machine))
        return tooNew;
    if (const char* policy = policyMessageFor(driver.evidence.join('\n')))
        return makeFinding(policy, {}, {}, driver.evidence);
    if (const char* fault = driverFaultMessage(driver.state))
        return makeFinding(fault, {}, {}, driver.evidence);
    if (machine.gpus.isEmpty())
        return makeFinding(machine.gpusSearched ? "no-gpu" : "gpu-unsearched", {}, {}, driver.evidence);

    const Gpu& gpu = machine.gpus.first();
    const Subject subject{.card = gpu.name};
    if (driver.state == DriverState::Absent)
        return makeFinding("driver-missing", {gpu.shortName()}, subject, driver.evidence);
    if (driver.state == DriverState::NotRunning)
        return makeFinding("driver-blocked", {}, subject, driver.evidence);
    if (machine.visibleDevices && std::ranges::all_of(machine.gpus, [](const Gpu& card) { return card.cudaIndex < 0; }))
        return makeFinding("gpu-hidden", {gpu.shortName(), *machine.visibleDevices}, subject, driver.evidence);
    return std::nullopt;
}

Findings diagnoseSystem(const Machine& machine)
{
    Findings findings;
    const auto fault = diagnoseCardAndDriver(machine);
    if (fault)
        findings << *fault;
    if (!fault && machine.driver.otherNvml)
        findings << makeFinding("driver-other-nvml", {}, {}, machine.driver.evidence);
    if (!fault && !machine.driverStubs.isEmpty())
        findings << makeFinding("driver-stub-on-path", {}, {}, machine.driverStubs);
    if (const QStringList strays = linuxDriversInWsl(machine); !fault && !strays.isEmpty())
        findings << makeFinding("driver-linux-beside-wsl", {}, {}, strays);
    if (!machine.unread.isEmpty())
        findings << makeFinding("system-unread", {}, {}, transformed(machine.unread, shownPath));
    return findings;
}

} // namespace gearcheck
