#pragma once

#include "app/gpu/Library.h"

#include <array>
#include <vector>

namespace gearcheck::gpu {

using DevicePointer = unsigned long long;

struct WrongResult : std::exception {
    explicit WrongResult(QString description) : text(std::move(description)) {}

    QString text;
};

// CUdevice_attribute
enum class Attribute { ClockKilohertz = 13, Multiprocessors = 16, MemoryKilohertz = 36, BusBits = 37, CacheBytes = 38 };

struct Grid {
    std::array<unsigned, 2> blocks{1, 1};
    std::array<unsigned, 2> threads{256, 1};
};

// One GPU, with its CUDA context current on this thread. Its methods throw CallFailed.
class Card {
public:
    explicit Card(int device);

    const Library& cuda() const { return m_cuda; }
    int attribute(Attribute which) const; // 0 if the driver does not report it
    // The largest power of two, up to 512 MiB, that leaves most of the free memory to other programs.
    std::size_t largestBuffer() const;

    void* kernel(const QString& file, const char* name) const;

    // These wait for the GPU and return the elapsed seconds. Parameters must have the kernel's exact types.
    double timed(const std::function<void()>& work) const;
    template <class... Parameters>
    double launch(void* function, const Grid& grid, Parameters... parameters) const
    {
        std::array<void*, sizeof...(Parameters)> addresses{&parameters...};
        return timed([&] {
            m_cuda.call("cuLaunchKernel", function, grid.blocks[0], grid.blocks[1], 1U, grid.threads[0],
                        grid.threads[1], 1U, 0U, static_cast<void*>(nullptr), addresses.data(),
                        static_cast<void**>(nullptr));
        });
    }

private:
    Library m_cuda{platform::DriverLibrary::Cuda};
    int m_device;
    void* m_start = nullptr;
    void* m_end = nullptr;
};

// GPU memory, in four-byte words. It starts as NaN, so that a word that is never written fails its check.
class Buffer {
public:
    Buffer(const Card& card, std::size_t words);
    Buffer(const Card& card, const std::vector<float>& values);
    ~Buffer();
    Q_DISABLE_COPY_MOVE(Buffer)

    DevicePointer address() const { return m_address; }
    std::size_t words() const { return m_words; }
    void fill(unsigned value, std::size_t first, std::size_t count) const;

    template <class Word>
    std::vector<Word> read(std::size_t first, std::size_t count) const
    {
        std::vector<Word> values(count);
        m_cuda.call("cuMemcpyDtoH_v2", static_cast<void*>(values.data()), DevicePointer{m_address + first * 4},
                    count * 4);
        return values;
    }
    void expect(const std::vector<float>& values) const; // throws WrongResult

private:
    const Library& m_cuda;
    std::size_t m_words;
    DevicePointer m_address = 0;
};

// Doubles the size until `work` takes 25 ms, far below Windows' two-second watchdog, or memory runs out. Returns the
// last size that ran.
std::size_t growUntilMeasurable(std::size_t first, std::size_t largest, const std::function<double(std::size_t)>& work);

} // namespace gearcheck::gpu
