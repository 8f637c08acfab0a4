#include "app/gpu/Rates.h"

#include "app/gpu/Correctness.h"

#include <numeric>
#include <span>

namespace gearcheck::gpu {
namespace {

// An idle GPU takes a moment to raise its clocks, so the earlier runs are the warm-up.
double fastestOf(double seconds, const std::function<double()>& work)
{
    constexpr int mostRuns = 50;
    double fastest = work();
    double spent = fastest;
    for (int runs = 1; runs < 3 || (spent < seconds && runs < mostRuns); ++runs) {
        const double took = work();
        fastest = std::min(fastest, took);
        spent += took;
    }
    return fastest;
}

} // namespace

double arithmeticRate(const Card& card)
{
    // As in arithmetic_rate.ptx.
    constexpr unsigned chains = 16;
    constexpr unsigned multiplyAddsPerRound = 128;
    constexpr std::size_t mostRounds = 1 << 16; // the sums stay exact in float32
    constexpr unsigned threads = 256;
    // A whole number of waves on every generation, whose multiprocessors hold 4, 6 or 8 such blocks.
    const std::size_t enoughBlocks =
        24 * static_cast<std::size_t>(std::max(card.attribute(Attribute::Multiprocessors), 1));

    void* kernel = card.kernel("arithmetic_rate", "arithmetic_rate");
    const Buffer sums(card, enoughBlocks * threads);
    const auto run = [&](std::size_t blocks, std::size_t rounds) {
        return card.launch(kernel, {{static_cast<unsigned>(blocks), 1}}, sums.address(), 1.0F, 1.0F,
                           static_cast<unsigned>(rounds));
    };
    const std::size_t rounds =
        growUntilMeasurable(1, mostRounds, [&](std::size_t count) { return run(enoughBlocks, count); });
    const double seconds = fastestOf(0.5, [&] { return run(enoughBlocks, rounds); });

    // Each step added one, so the sums show that every operation that is counted was done.
    std::vector<float> expected(sums.words());
    for (std::size_t at = 0; at < expected.size(); ++at) {
        const std::size_t atTheStart = chains * (at % threads) + chains * (chains - 1) / 2;
        expected[at] = static_cast<float>(atTheStart + rounds * multiplyAddsPerRound);
    }
    sums.expect(expected);
    return 2e-9 * multiplyAddsPerRound * static_cast<double>(rounds * sums.words()) / seconds;
}

double memoryRate(const Card& card)
{
    constexpr std::size_t wordsPerBlock = 1024;
    constexpr unsigned seed = 0x3c3c3c3c;
    void* kernel = card.kernel("memory_rate", "memory_rate");
    const Pattern pattern(card);
    const auto copy = [&](const Buffer& source, const Buffer& target) {
        return card.launch(kernel, {{static_cast<unsigned>(source.words() / wordsPerBlock), 1}}, source.address(),
                           target.address());
    };
    const std::size_t words = growUntilMeasurable(wordsPerBlock, card.largestBuffer() / 4, [&](std::size_t count) {
        return copy(Buffer(card, count), Buffer(card, count));
    });
    const Buffer source(card, words);
    const Buffer target(card, words);
    pattern.write(source, seed);
    const double seconds = fastestOf(0.2, [&] { return copy(source, target); });
    pattern.expect(target, seed);
    const double moved = 2 * 4 * static_cast<double>(words);
    return moved < 4.0 * card.attribute(Attribute::CacheBytes) ? 0 : moved / seconds / 1e9;
}

TransferRates transferRates(const Card& card)
{
    const Library& cuda = card.cuda();
    const std::size_t mostWords = std::clamp<std::size_t>(card.largestBuffer(), 4096, 64 << 20) / 4;
    // Pinned, or the driver's own copy would be measured too. It is freed with the process.
    void* pinned = nullptr;
    cuda.call("cuMemAllocHost_v2", &pinned, mostWords * 4);
    const auto upload = [&](const Buffer& buffer) {
        return card.timed([&] {
            cuda.call("cuMemcpyHtoD_v2", buffer.address(), static_cast<const void*>(pinned), buffer.words() * 4);
        });
    };
    const Buffer buffer(
        card, growUntilMeasurable(1024, mostWords, [&](std::size_t words) { return upload(Buffer(card, words)); }));
    const std::span<unsigned> host(static_cast<unsigned*>(pinned), buffer.words());

    std::iota(host.begin(), host.end(), 1U);
    const double up = fastestOf(0.1, [&] { return upload(buffer); });
    std::ranges::fill(host, 0);
    const double down = fastestOf(0.1, [&] {
        return card.timed([&] { cuda.call("cuMemcpyDtoH_v2", pinned, buffer.address(), host.size_bytes()); });
    });
    for (std::size_t at = 0; at < host.size(); ++at) {
        if (host[at] != at + 1)
            throw WrongResult(QString("word %1 changed on its way to the GPU and back").arg(at));
    }
    const double gigabytes = static_cast<double>(host.size_bytes()) / 1e9;
    return {gigabytes / up, gigabytes / down};
}

} // namespace gearcheck::gpu
