#include "app/gpu/Probe.h"

#include "app/gpu/Device.h"
#include "core/util/JsonIo.h"

#include <array>
#include <chrono>
#include <thread>

namespace gearcheck::gpu {
namespace {

using TextBuffer = std::array<char, 256>;

struct NvmlMemory {
    unsigned long long total = 0;
    unsigned long long free = 0;
    unsigned long long used = 0;
};

struct NvmlPciInfo {
    std::array<char, 16> shortAddress{};
    std::array<unsigned, 5> numbers{};
    std::array<char, 32> address{};
};

void askNvml(const Library& nvml, Json& answer)
{
    nvml.call("nvmlInit_v2");
    TextBuffer version{};
    int cuda = 0;
    nvml.tryCall("nvmlSystemGetDriverVersion", version.data(), 80U);
    nvml.tryCall("nvmlSystemGetCudaDriverVersion_v2", &cuda);
    answer.update({{"version", version.data()}, {"cuda", cuda}});

    unsigned count = 0;
    nvml.call("nvmlDeviceGetCount_v2", &count);
    for (unsigned index = 0; index < count; ++index) {
        void* device = nullptr;
        TextBuffer name{};
        NvmlPciInfo pci;
        // One lost or inaccessible GPU must not hide the others.
        if (nvml.tryCall("nvmlDeviceGetHandleByIndex_v2", index, &device) != 0 ||
            nvml.tryCall("nvmlDeviceGetName", device, name.data(), 96U) != 0 ||
            nvml.tryCall("nvmlDeviceGetPciInfo_v3", device, &pci) != 0)
            continue;
        // Single queries are often "not supported" on laptops and in WSL.
        NvmlMemory memory;
        int major = 0;
        int minor = 0;
        unsigned mig = 0;
        unsigned pendingMig = 0;
        nvml.tryCall("nvmlDeviceGetMemoryInfo", device, &memory);
        nvml.tryCall("nvmlDeviceGetCudaComputeCapability", device, &major, &minor);
        nvml.tryCall("nvmlDeviceGetMigMode", device, &mig, &pendingMig);
        answer["cards"].push_back({{"name", name.data()},
                                   {"capability", major * 10 + minor},
                                   {"memoryBytes", memory.total},
                                   {"pciAddress", pci.address.data()},
                                   {"mig", mig != 0}});
    }
    nvml.tryCall("nvmlShutdown");
}

void askCuda(const Library& cuda, Json& answer)
{
    constexpr int usesTccDriver = 35;
    constexpr int capabilityMajor = 75;
    constexpr int capabilityMinor = 76;
    int version = 0;
    cuda.tryCall("cuDriverGetVersion", &version);
    answer["cuda"] = version;
    cuda.call("cuInit", 0U);

    int count = 0;
    cuda.call("cuDeviceGetCount", &count);
    for (int index = 0; index < count; ++index) {
        int device = 0;
        int major = 0;
        int minor = 0;
        int tcc = 0;
        std::size_t memory = 0;
        TextBuffer name{};
        cuda.call("cuDeviceGet", &device, index);
        cuda.call("cuDeviceGetName", name.data(), static_cast<int>(name.size() - 1), device);
        cuda.call("cuDeviceGetAttribute", &major, capabilityMajor, device);
        cuda.call("cuDeviceGetAttribute", &minor, capabilityMinor, device);
        cuda.tryCall("cuDeviceGetAttribute", &tcc, usesTccDriver, device);
        cuda.tryCall("cuDeviceTotalMem_v2", &memory, device);
        answer["cards"].push_back({{"name", name.data()},
                                   {"capability", major * 10 + minor},
                                   {"memoryBytes", memory},
                                   {"pciAddress", pciAddressOf(cuda, device).toStdString()},
                                   {"uuid", uuidOf(cuda, device).toStdString()},
                                   {"tcc", tcc != 0}});
    }
}

Json readCard(const Library& nvml, void* device)
{
    constexpr int dieSensor = 0;
    NvmlPciInfo pci;
    NvmlMemory memory;
    std::array<unsigned, 2> load{}; // compute and memory utilization
    unsigned celsius = 0;
    nvml.tryCall("nvmlDeviceGetPciInfo_v3", device, &pci);
    Json reading{{"pciAddress", pci.address.data()}};
    if (nvml.tryCall("nvmlDeviceGetMemoryInfo", device, &memory) == 0)
        reading.update({{"usedBytes", memory.used}, {"totalBytes", memory.total}});
    if (nvml.tryCall("nvmlDeviceGetUtilizationRates", device, load.data()) == 0)
        reading["loadPercent"] = load[0];
    if (nvml.tryCall("nvmlDeviceGetTemperature", device, dieSensor, &celsius) == 0)
        reading["celsius"] = celsius;
    return reading;
}

void reportLibrary(const char* name, platform::DriverLibrary which, void (*ask)(const Library&, Json&))
{
    const Library library(which);
    Json answer{{"absent", library.isAbsent()}, {"code", 0}};
    try {
        ask(library, answer);
    } catch (const CallFailed& failure) {
        answer.update({{"code", failure.code}, {"error", failure.text}});
    }
    report({{name, answer}});
}

} // namespace

void watch(int readings)
{
    const Library nvml(platform::DriverLibrary::Management);
    unsigned count = 0;
    if (nvml.tryCall("nvmlInit_v2") != 0 || nvml.tryCall("nvmlDeviceGetCount_v2", &count) != 0)
        return;
    for (int reading = 0; reading < readings; ++reading) {
        Json cards = Json::array();
        for (unsigned index = 0; index < count; ++index) {
            if (void* device = nullptr; nvml.tryCall("nvmlDeviceGetHandleByIndex_v2", index, &device) == 0)
                cards.push_back(readCard(nvml, device));
        }
        report({{"telemetry", cards}});
        std::this_thread::sleep_for(std::chrono::seconds(1));
    }
    nvml.tryCall("nvmlShutdown");
}

void probe()
{
    // NVML goes first: cuInit is the call that hangs on a lost GPU.
    reportLibrary("nvml", platform::DriverLibrary::Management, askNvml);
    reportLibrary("cuda", platform::DriverLibrary::Cuda, askCuda);
}

} // namespace gearcheck::gpu
