#include "app/gpu/Card.h"

#include "core/platform/Files.h"

#include <bit>

namespace gearcheck::gpu {

// The process ends right after the test, and the driver then frees the context, the modules and the events.
Card::Card(int device) : m_device(device)
{
    void* context = nullptr;
    m_cuda.call("cuDevicePrimaryCtxRetain", &context, m_device);
    m_cuda.call("cuCtxSetCurrent", context);
    m_cuda.call("cuEventCreate", &m_start, 0U);
    m_cuda.call("cuEventCreate", &m_end, 0U);
}

int Card::attribute(Attribute which) const
{
    int value = 0;
    return m_cuda.tryCall("cuDeviceGetAttribute", &value, static_cast<int>(which), m_device) == 0 ? value : 0;
}

std::size_t Card::largestBuffer() const
{
    std::size_t available = 0;
    std::size_t total = 0;
    m_cuda.call("cuMemGetInfo_v2", &available, &total);
    return std::bit_floor(std::min<std::size_t>(available / 5, 512 << 20));
}

void* Card::kernel(const QString& file, const char* name) const
{
    const QByteArray ptx = readResource("kernels/" + file + ".ptx");
    std::array<char, 4096> compilerLog{};
    std::array<int, 2> options{5, 6}; // CU_JIT_ERROR_LOG_BUFFER and its size, which is passed in place of a pointer
    std::array<std::uintptr_t, 2> values{reinterpret_cast<std::uintptr_t>(compilerLog.data()), compilerLog.size() - 1};
    void* module = nullptr;
    if (const int code = m_cuda.tryCall("cuModuleLoadDataEx", &module, static_cast<const void*>(ptx.constData()), 2U,
                                        options.data(), reinterpret_cast<void**>(values.data())))
        throw CallFailed(code, (m_cuda.failure("cuModuleLoadDataEx", code).text + '\n' + compilerLog.data()).trimmed());
    void* function = nullptr;
    m_cuda.call("cuModuleGetFunction", &function, module, name);
    return function;
}

double Card::timed(const std::function<void()>& work) const
{
    void* const defaultStream = nullptr;
    m_cuda.call("cuEventRecord", m_start, defaultStream);
    work();
    m_cuda.call("cuEventRecord", m_end, defaultStream);
    m_cuda.call("cuEventSynchronize", m_end);
    float milliseconds = 0;
    m_cuda.call("cuEventElapsedTime", &milliseconds, m_start, m_end);
    return std::max(milliseconds / 1000.0, 1e-6);
}

Buffer::Buffer(const Card& card, std::size_t words) : m_cuda(card.cuda()), m_words(words)
{
    constexpr unsigned notANumber = 0x7fc00000;
    m_cuda.call("cuMemAlloc_v2", &m_address, words * 4);
    fill(notANumber, 0, words);
}

Buffer::Buffer(const Card& card, const std::vector<float>& values) : Buffer(card, values.size())
{
    m_cuda.call("cuMemcpyHtoD_v2", m_address, static_cast<const void*>(values.data()), m_words * 4);
}

Buffer::~Buffer()
{
    m_cuda.tryCall("cuMemFree_v2", m_address);
}

void Buffer::fill(unsigned value, std::size_t first, std::size_t count) const
{
    m_cuda.call("cuMemsetD32_v2", DevicePointer{m_address + first * 4}, value, count);
}

void Buffer::expect(const std::vector<float>& values) const
{
    const std::vector<float> found = read<float>(0, m_words);
    if (const auto [got, wanted] = std::ranges::mismatch(found, values); got != found.end())
        throw WrongResult(
            QString("element %1 of %2: %3 instead of %4").arg(got - found.begin()).arg(m_words).arg(*got).arg(*wanted));
}

std::size_t growUntilMeasurable(std::size_t first, std::size_t largest, const std::function<double(std::size_t)>& work)
{
    constexpr double longEnough = 0.025;
    constexpr int outOfMemory = 2;
    for (std::size_t size = first;; size *= 2) {
        try {
            // A first launch, or another program using the GPU, can inflate one timing.
            double seconds = work(size);
            if (seconds >= longEnough)
                seconds = work(size);
            if (seconds >= longEnough || size * 2 > largest)
                return size;
        } catch (const CallFailed& failure) {
            if (failure.code != outOfMemory || size == first)
                throw;
            return size / 2;
        }
    }
}

} // namespace gearcheck::gpu
