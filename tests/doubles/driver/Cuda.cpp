// Stands in for libcuda.so.1 and nvcuda.dll. It executes the PTX that it is given, and exports only the names
// that a driver from 470 on has with 64-bit types.
#include "Ptx.h"
#include "Scenario.h"

#include <chrono>
#include <csignal>
#include <cstring>
#include <list>

#include <thread>

using doubles::Scenario;

namespace {

enum Result {
    Success = 0,
    InvalidValue = 1,
    OutOfMemory = 2,
    NotInitialized = 3,
    StubLibrary = 34,
    DeviceUnavailable = 46,
    NoDevice = 100,
    InvalidDevice = 101,
    InvalidContext = 201,
    NoBinaryForGpu = 209,
    InvalidPtx = 218,
    NotFound = 500,
    IllegalAddress = 700,
    LaunchTimeout = 702,
    SystemNotReady = 802,
    DriverMismatch = 803,
};

struct DriverState {
    std::vector<Scenario::Card> visible;
    void* context = nullptr;
    std::list<std::map<std::string, doubles::PtxKernel>> modules;
    std::list<std::vector<char>> pinned;
    std::size_t allocatedBytes = 0;
    // The card's clock advances with the work that it does, so its speeds are the same in every run.
    double milliseconds = 0;
    std::map<std::uint64_t, std::vector<std::uint32_t>> allocations;
    std::uint64_t nextAddress = 0x7000'0000'0000;
    std::list<double> events;
    int stickyError = Success;
};

DriverState& state()
{
    static DriverState instance;
    return instance;
}

bool faultIs(const char* name)
{
    return Scenario::current().fault == name;
}

void misbehave(const char* hang, const char* crash)
{
    if (faultIs(hang))
        std::this_thread::sleep_for(std::chrono::minutes(10));
    if (faultIs(crash))
        std::ignore = std::raise(SIGSEGV);
}

// Fastest first, then cut down by CUDA_VISIBLE_DEVICES, whose list ends at its first invalid entry.
std::vector<Scenario::Card> visibleCards()
{
    std::vector<Scenario::Card> all = Scenario::current().cards;
    if (const char* order = std::getenv("CUDA_DEVICE_ORDER"); !order || std::string(order) != "PCI_BUS_ID")
        std::ranges::stable_sort(all, std::greater(), &Scenario::Card::capability);
    if (faultIs("mig")) { // the first card, as two instances
        all.assign(2, all.front());
        for (int instance = 1; Scenario::Card & card : all)
            card = {card.name + " MIG 1g.1gb", card.capability, card.bus, instance++};
    }
    const char* wanted = std::getenv("CUDA_VISIBLE_DEVICES");
    if (!wanted)
        return all;
    std::vector<Scenario::Card> chosen;
    std::istringstream list(wanted);
    for (std::size_t index = 0; list >> index && index < all.size(); list.ignore())
        chosen.push_back(all[index]);
    return chosen;
}

std::uint32_t* deviceMemory(std::uint64_t address, std::size_t bytes, std::size_t alignment = 4)
{
    auto found = state().allocations.upper_bound(address);
    if (found == state().allocations.begin() || address % alignment != 0)
        throw std::out_of_range("bad address");
    auto& [start, words] = *--found;
    if (address - start + bytes > words.size() * 4)
        throw std::out_of_range("past the allocation");
    return &words[(address - start) / 4];
}

int inContext(const std::function<void()>& work, int errorForBadAddress = InvalidValue)
{
    if (!state().context)
        return InvalidContext;
    if (state().stickyError != Success)
        return state().stickyError;
    try {
        work();
    } catch (const std::out_of_range&) {
        return errorForBadAddress;
    }
    return Success;
}

std::size_t freeBytes()
{
    return (faultIs("nearly-full") ? 100'000 : 5'000'000) - state().allocatedBytes;
}

double millisecondsPerInstruction()
{
    if (faultIs("fast"))
        return 1e-5;
    return faultIs("slow") || faultIs("busy") ? 4e-4 : 1e-4;
}

void copyTakesTime(std::size_t bytes)
{
    state().milliseconds += static_cast<double>(bytes) * 1e-4;
}

// What follows "prefix:" in the fault; empty for other faults.
std::string faultAfter(const std::string& prefix)
{
    const std::string& fault = Scenario::current().fault;
    return fault.starts_with(prefix) ? fault.substr(prefix.size()) : std::string();
}

using NamedKernel = std::pair<const std::string, doubles::PtxKernel>;

} // namespace

DOUBLE_API int cuDriverGetVersion(int* version)
{
    *version = Scenario::current().cuda;
    return Success;
}

DOUBLE_API int cuGetErrorName(int code, const char** name)
{
    *name = code == NoDevice ? "CUDA_ERROR_NO_DEVICE" : nullptr;
    return *name ? Success : InvalidValue;
}

DOUBLE_API int cuInit(unsigned flags)
{
    misbehave("hang", "crash");
    if (faultIs("stub"))
        return StubLibrary;
    if (faultIs("mismatch"))
        return DriverMismatch;
    if (faultIs("no-fabric"))
        return SystemNotReady;
    if (flags != 0)
        return InvalidValue;
    if (!faultIs("not-loaded") && !faultIs("mig-empty") && !faultIs("forbidden"))
        state().visible = visibleCards();
    return state().visible.empty() ? NoDevice : Success;
}

DOUBLE_API int cuDeviceGetCount(int* count)
{
    *count = static_cast<int>(state().visible.size());
    return *count > 0 ? Success : NotInitialized;
}

DOUBLE_API int cuDeviceGet(int* device, int index)
{
    *device = index;
    return index >= 0 && index < std::ssize(state().visible) ? Success : InvalidDevice;
}

DOUBLE_API int cuDeviceGetName(char* name, int size, int device)
{
    doubles::copyText(state().visible.at(device).name, name, size);
    return Success;
}

DOUBLE_API int cuDeviceGetAttribute(int* value, int attribute, int device)
{
    const int capability = state().visible.at(device).capability;
    // Clock, multiprocessors, memory clock, bus width and cache of a card as small as the interpreter needs.
    const std::map<int, int> attributes{{13, 100}, {16, 1},    {35, faultIs("tcc") ? 1 : 0}, {36, 1000},
                                        {37, 128}, {38, 1024}, {75, capability / 10},        {76, capability % 10}};
    if (!attributes.contains(attribute))
        return InvalidValue;
    *value = attributes.at(attribute);
    return Success;
}

DOUBLE_API int cuDeviceTotalMem_v2(std::size_t* bytes, int device)
{
    *bytes = state().visible.at(device).instance > 0 ? 1 << 30 : doubles::cardMemory - (64 << 20);
    return Success;
}

DOUBLE_API int cuDeviceGetUuid_v2(char* uuid, int device)
{
    const Scenario::Card& card = state().visible.at(device);
    std::memset(uuid, card.bus + 16 * card.instance, 16);
    return Success;
}

DOUBLE_API int cuDeviceGetPCIBusId(char* address, int size, int device)
{
    doubles::copyText(doubles::pciAddress(state().visible.at(device), false), address, size);
    return Success;
}

DOUBLE_API int cuDevicePrimaryCtxRetain(void** context, int device)
{
    *context = &state().visible.at(device);
    if (faultIs("exclusive"))
        return DeviceUnavailable;
    return faultIs("full") ? OutOfMemory : Success;
}

DOUBLE_API int cuCtxSetCurrent(void* context)
{
    state().context = context;
    return Success;
}

DOUBLE_API int cuModuleLoadDataEx(void** module, const void* image, unsigned /*count*/, int* /*options*/,
                                  void** /*values*/)
{
    std::string source = static_cast<const char*>(image);
    const auto* card = static_cast<const Scenario::Card*>(state().context);
    if (card && card->capability < std::stoi(source.substr(source.find(".target sm_") + 11)))
        return NoBinaryForGpu;
    // "mutate:A>B" changes the kernel, to show that a mistake in it would be caught.
    const std::string mutation = faultAfter("mutate:");
    const std::string original = mutation.substr(0, mutation.find('>'));
    if (!mutation.empty() && source.find(original) != std::string::npos)
        source.replace(source.find(original), original.size(), mutation.substr(original.size() + 1));
    try {
        return inContext([&] { *module = &state().modules.emplace_back(doubles::PtxKernel::allIn(source)); });
    } catch (const std::invalid_argument&) {
        return InvalidPtx;
    }
}

DOUBLE_API int cuModuleGetFunction(NamedKernel** function, std::map<std::string, doubles::PtxKernel>* module,
                                   const char* name)
{
    const auto found = module->find(name);
    if (found == module->end())
        return NotFound;
    return inContext([&] { *function = &*found; });
}

DOUBLE_API int cuMemGetInfo_v2(std::size_t* available, std::size_t* total)
{
    return inContext([&] {
        *available = freeBytes();
        *total = doubles::cardMemory;
    });
}

DOUBLE_API int cuMemAlloc_v2(std::uint64_t* address, std::size_t bytes)
{
    if (bytes == 0 || bytes > freeBytes())
        return bytes == 0 ? InvalidValue : OutOfMemory;
    return inContext([&] {
        *address = state().nextAddress += 1 << 30;
        state().allocations[*address].resize(bytes / 4);
        state().allocatedBytes += bytes;
    });
}

DOUBLE_API int cuMemAllocHost_v2(void** host, std::size_t bytes)
{
    return inContext([&] { *host = state().pinned.emplace_back(bytes).data(); });
}

DOUBLE_API int cuMemFree_v2(std::uint64_t address)
{
    return inContext([&] {
        state().allocatedBytes -= state().allocations.at(address).size() * 4;
        state().allocations.erase(address);
    });
}

DOUBLE_API int cuMemsetD32_v2(std::uint64_t address, unsigned value, std::size_t count)
{
    return inContext([&] { std::fill_n(deviceMemory(address, count * 4), count, value); });
}

DOUBLE_API int cuMemcpyHtoD_v2(std::uint64_t address, const void* host, std::size_t bytes)
{
    copyTakesTime(bytes);
    return inContext([&] { std::memcpy(deviceMemory(address, bytes), host, bytes); });
}

DOUBLE_API int cuMemcpyDtoH_v2(void* host, std::uint64_t address, std::size_t bytes)
{
    copyTakesTime(bytes);
    return inContext([&] {
        std::memcpy(host, deviceMemory(address, bytes), bytes);
        if (faultIs("wrong-number") || (faultIs("bad-link") && !state().pinned.empty()))
            static_cast<float*>(host)[bytes / 4 - 1] += 1;
    });
}

DOUBLE_API int cuLaunchKernel(const NamedKernel* kernel, unsigned gridX, unsigned gridY, unsigned gridZ,
                              unsigned blockX, unsigned blockY, unsigned blockZ, unsigned /*shared*/, void* /*stream*/,
                              void** parameters, void** /*extra*/)
{
    misbehave("hang-in-kernel", "crash-in-kernel");
    if (gridX * gridY == 0 || gridZ != 1 || blockZ != 1 || blockX * blockY > 1024)
        return InvalidValue;
    // These two are a caller's mistakes.
    gridX -= faultAfter("one-block-short:") == kernel->first ? 1 : 0;
    if (faultAfter("swap-parameters:") == kernel->first)
        std::swap(parameters[kernel->first == "vector_arithmetic" ? 2 : 0], parameters[1]);

    const auto watchdog = static_cast<std::uint64_t>(2000 / millisecondsPerInstruction());
    const auto memory = [](std::uint64_t address, std::size_t words) {
        return deviceMemory(address, words * 4, words * 4);
    };
    std::uint64_t executed = 0;
    // Launches are asynchronous: a fault shows in the next call, and in every one after it.
    const int result = inContext(
        [&] { executed = kernel->second.launch({gridX, gridY}, {blockX, blockY}, parameters, memory, watchdog); },
        IllegalAddress);
    if (result == InvalidContext)
        return result;
    state().stickyError = executed >= watchdog ? LaunchTimeout : result;
    state().milliseconds += static_cast<double>(executed) * millisecondsPerInstruction();
    return Success;
}

DOUBLE_API int cuEventCreate(double** event, unsigned /*flags*/)
{
    return inContext([&] { *event = &state().events.emplace_back(); });
}

DOUBLE_API int cuEventRecord(double* event, void* /*stream*/)
{
    return inContext([&] { *event = state().milliseconds; });
}

DOUBLE_API int cuEventSynchronize(double* /*event*/)
{
    return inContext([] {});
}

DOUBLE_API int cuEventElapsedTime(float* milliseconds, const double* start, const double* end)
{
    return inContext([&] { *milliseconds = static_cast<float>(*end - *start); });
}
