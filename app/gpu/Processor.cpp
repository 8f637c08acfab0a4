#include "app/gpu/Processor.h"

#include "core/platform/SessionPlatform.h"

#include <algorithm>
#include <array>
#include <atomic>

#include <chrono>
#include <cstring>
#include <thread>
#include <vector>

#include <immintrin.h>

#define WITH_AVX2 __attribute__((target("avx2,fma")))

namespace gearcheck::gpu {
namespace {

constexpr int roundsPerCall = 20000;

// Eight chains saturate two FMA units with a latency of four. Named values stay in registers, where an array may not.
#define EACH_CHAIN(step) step(a) step(b) step(c) step(d) step(e) step(f) step(g) step(h)

WITH_AVX2 float multiplyAddWide(float one)
{
    const __m256 ones = _mm256_set1_ps(one);
#define START(x) __m256 x = _mm256_set1_ps(one += 1);
#define STEP(x) (x) = _mm256_fmadd_ps(x, ones, ones);
#define SUM(x) one += _mm_cvtss_f32(_mm256_castps256_ps128(x));
    EACH_CHAIN(START)
    for (int round = 0; round < roundsPerCall; ++round) {
        EACH_CHAIN(STEP)
    }
    EACH_CHAIN(SUM)
    return one;
}

unsigned threadCount()
{
    return std::max(std::thread::hardware_concurrency(), 1U);
}

// Calls `work` on every thread for a moment, and returns the calls per second.
double callsPerSecond(const std::function<void(unsigned)>& work)
{
    using Clock = std::chrono::steady_clock;
    std::atomic<int> calls = 0;
    const Clock::time_point start = Clock::now();
    {
        std::vector<std::jthread> threads;
        threads.reserve(threadCount());
        for (unsigned thread = 0; thread < threadCount(); ++thread) {
            threads.emplace_back([&, thread] {
                for (int own = 0; own == 0 || Clock::now() - start < std::chrono::milliseconds(60); ++own, ++calls)
                    work(thread);
            });
        }
    }
    return calls / std::chrono::duration<double>(Clock::now() - start).count();
}

} // namespace

double processorArithmeticRate()
{
    constexpr double operationsPerCall = 2.0 * 8 * 8 * roundsPerCall;
    if (!platform::hasAvx2())
        return 0;
    std::atomic<float> input = 1; // atomic, so that the compiler cannot fold or drop the work
    std::atomic<float> output = 0;
    return callsPerSecond([&](unsigned) { output = multiplyAddWide(input); }) * operationsPerCall / 1e9;
}

double processorMemoryRate()
{
    constexpr std::size_t bytes = 128 << 20; // source plus target exceed nearly every CPU's cache
    const std::size_t share = bytes / threadCount();
    const std::vector<char> source(bytes, 1);
    std::vector<char> target(bytes, 2);
    return callsPerSecond(
               [&](unsigned thread) { std::memcpy(&target[thread * share], &source[thread * share], share); }) *
           2 * static_cast<double>(share) / 1e9;
}

} // namespace gearcheck::gpu
