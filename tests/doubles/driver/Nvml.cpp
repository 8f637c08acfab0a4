// Stands in for libnvidia-ml.so.1 and nvml.dll. It lists cards in PCI order and ignores CUDA_VISIBLE_DEVICES.
#include "Scenario.h"

#include <cstring>

using doubles::Scenario;

namespace {

enum Result {
    Success = 0,
    Uninitialized = 1,
    InvalidArgument = 2,
    NotSupported = 3,
    DriverNotLoaded = 9,
    VersionMismatch = 18
};

bool started = false;

} // namespace

DOUBLE_API int nvmlInit_v2()
{
    const std::string& fault = Scenario::current().fault;
    if (fault == "not-loaded" || fault == "stub")
        return DriverNotLoaded;
    started = fault != "mismatch" && fault != "other-nvml";
    return started ? Success : VersionMismatch;
}

DOUBLE_API int nvmlShutdown()
{
    started = false;
    return Success;
}

DOUBLE_API const char* nvmlErrorString(int code)
{
    return code == VersionMismatch ? "Driver/library version mismatch" : "Driver Not Loaded";
}

DOUBLE_API int nvmlSystemGetDriverVersion(char* version, unsigned size)
{
    doubles::copyText(Scenario::current().driver, version, size);
    return Success;
}

DOUBLE_API int nvmlSystemGetCudaDriverVersion_v2(int* version)
{
    *version = Scenario::current().cuda;
    return Success;
}

DOUBLE_API int nvmlDeviceGetCount_v2(unsigned* count)
{
    *count = static_cast<unsigned>(Scenario::current().cards.size());
    return started ? Success : Uninitialized;
}

DOUBLE_API int nvmlDeviceGetHandleByIndex_v2(unsigned index, const Scenario::Card** device)
{
    if (index >= Scenario::current().cards.size())
        return InvalidArgument;
    *device = &Scenario::current().cards[index];
    return Success;
}

DOUBLE_API int nvmlDeviceGetHandleByPciBusId_v2(const char* address, const Scenario::Card** device)
{
    for (const Scenario::Card& card : Scenario::current().cards) {
        if (doubles::pciAddress(card, false) == address) {
            *device = &card;
            return Success;
        }
    }
    return InvalidArgument;
}

DOUBLE_API int nvmlDeviceGetMaxPcieLinkGeneration(const Scenario::Card* /*device*/, unsigned* generation)
{
    *generation = 1;
    return Scenario::current().fault == "laptop" ? NotSupported : Success;
}

DOUBLE_API int nvmlDeviceGetCurrPcieLinkWidth(const Scenario::Card* /*device*/, unsigned* lanes)
{
    *lanes = 2;
    return Success;
}

DOUBLE_API int nvmlDeviceGetName(const Scenario::Card* device, char* name, unsigned size)
{
    doubles::copyText(device->name, name, size);
    return Success;
}

DOUBLE_API int nvmlDeviceGetPciInfo_v3(const Scenario::Card* device, char* info)
{
    constexpr int longAddressAt = 36;
    constexpr int structSize = 68;
    std::memset(info, 0, structSize);
    doubles::copyText(doubles::pciAddress(*device, true), info + longAddressAt, structSize - longAddressAt);
    return Success;
}

DOUBLE_API int nvmlDeviceGetMemoryInfo(const Scenario::Card* /*device*/, unsigned long long* totalFreeUsed)
{
    if (Scenario::current().fault == "laptop")
        return NotSupported;
    totalFreeUsed[0] = doubles::cardMemory;
    totalFreeUsed[2] = doubles::cardMemory / 4;
    totalFreeUsed[1] = totalFreeUsed[0] - totalFreeUsed[2];
    return Success;
}

DOUBLE_API int nvmlDeviceGetUtilizationRates(const Scenario::Card* /*device*/, unsigned* processorsAndMemory)
{
    if (Scenario::current().fault == "laptop")
        return NotSupported;
    // With ECC, the first readings after the driver's start are high.
    static int readings = 0;
    const bool starting = Scenario::current().fault == "ecc" && ++readings <= 2;
    processorsAndMemory[0] = Scenario::current().fault == "busy" || starting ? 95 : 12;
    processorsAndMemory[1] = 3;
    return Success;
}

DOUBLE_API int nvmlDeviceGetMigMode(const Scenario::Card* /*device*/, unsigned* current, unsigned* pending)
{
    if (!Scenario::current().fault.starts_with("mig"))
        return NotSupported;
    *current = *pending = 1;
    return Success;
}

DOUBLE_API int nvmlDeviceGetTemperature(const Scenario::Card* /*device*/, int sensor, unsigned* celsius)
{
    *celsius = 41;
    return sensor == 0 ? Success : InvalidArgument;
}

DOUBLE_API int nvmlDeviceGetCudaComputeCapability(const Scenario::Card* device, int* major, int* minor)
{
    *major = device->capability / 10;
    *minor = device->capability % 10;
    return Success;
}
