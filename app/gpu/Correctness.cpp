#include "app/gpu/Correctness.h"

#include <random>

namespace gearcheck::gpu {
namespace {

// Their products and sums are exact in float32, so no comparison needs a tolerance.
std::vector<float> smallIntegers(std::size_t count, unsigned seed)
{
    std::minstd_rand random(seed);
    std::vector<float> values(count);
    for (float& value : values)
        value = static_cast<float>(random() % 17) - 8;
    return values;
}

std::vector<float> productOf(const std::vector<float>& left, const std::vector<float>& right, std::size_t size)
{
    std::vector<float> product(size * size);
    for (std::size_t row = 0; row < size; ++row) {
        for (std::size_t inner = 0; inner < size; ++inner) {
            for (std::size_t column = 0; column < size; ++column)
                product[row * size + column] += left[row * size + inner] * right[inner * size + column];
        }
    }
    return product;
}

Grid threadEach(std::size_t count)
{
    return {{static_cast<unsigned>((count + 255) / 256), 1}};
}

unsigned patternAt(std::size_t index, unsigned seed)
{
    return (static_cast<unsigned>(index) * 2654435761U) ^ seed;
}

} // namespace

void checkVectorArithmetic(const Card& card)
{
    constexpr unsigned count = 1000; // not a multiple of the block size
    constexpr float factor = 3;
    const std::vector<float> xs = smallIntegers(count, 1);
    std::vector<float> ys = smallIntegers(count, 2);
    const Buffer first(card, xs);
    const Buffer second(card, ys);
    const Buffer result(card, count);
    card.launch(card.kernel("vector_arithmetic", "vector_arithmetic"), threadEach(count), first.address(),
                second.address(), result.address(), factor, count);
    std::ranges::transform(xs, ys, ys.begin(), [](float x, float y) { return x * factor + y; });
    result.expect(ys);
}

void checkMatrixProduct(const Card& card)
{
    constexpr unsigned tile = 16;
    void* kernel = card.kernel("matrix_product", "matrix_product");
    // No size is a multiple of a tile.
    growUntilMeasurable(35, 300, [&](std::size_t size) {
        const auto side = static_cast<unsigned>(size);
        const std::vector<float> left = smallIntegers(size * size, side);
        const std::vector<float> right = smallIntegers(size * size, side + 1);
        const Buffer first(card, left);
        const Buffer second(card, right);
        const Buffer product(card, size * size);
        const unsigned blocks = (side + tile - 1) / tile;
        const double seconds = card.launch(kernel, {{blocks, blocks}, {tile, tile}}, first.address(), second.address(),
                                           product.address(), side);
        product.expect(productOf(left, right, size));
        return seconds;
    });
}

void checkMemory(const Card& card)
{
    const Pattern pattern(card);
    growUntilMeasurable(1024, card.largestBuffer() / 4, [&](std::size_t words) {
        const Buffer buffer(card, words);
        double seconds = 0;
        for (const unsigned seed : {0x55555555U, 0xaaaaaaaaU}) { // each bit holds both values
            seconds = pattern.write(buffer, seed);
            pattern.expect(buffer, seed);
        }
        return seconds;
    });
}

Pattern::Pattern(const Card& card)
    : m_card(card), m_write(card.kernel("memory_pattern", "write_pattern")),
      m_count(card.kernel("memory_pattern", "count_mismatches"))
{}

double Pattern::write(const Buffer& buffer, unsigned seed) const
{
    return m_card.launch(m_write, threadEach(buffer.words()), buffer.address(), seed);
}

unsigned Pattern::mismatches(const Buffer& buffer, unsigned seed) const
{
    const Buffer counter(m_card, 1);
    counter.fill(0, 0, 1);
    m_card.launch(m_count, threadEach(buffer.words()), buffer.address(), seed, counter.address());
    return counter.read<unsigned>(0, 1).front();
}

void Pattern::expect(const Buffer& buffer, unsigned seed) const
{
    const std::size_t last = buffer.words() - 1;
    if (const unsigned wrong = mismatches(buffer, seed); wrong > 0)
        throw WrongResult(QString("%1 of %2 words lost their value").arg(wrong).arg(buffer.words()));
    // The GPU checks its own memory, so the CPU also reads one word, and plants one error for the GPU to find.
    if (buffer.read<unsigned>(last, 1).front() != patternAt(last, seed))
        throw WrongResult(QString("word %1 lost its value").arg(last));
    buffer.fill(~patternAt(last, seed), last, 1);
    if (mismatches(buffer, seed) != 1)
        throw WrongResult("the GPU did not find a word that was changed on purpose");
}

} // namespace gearcheck::gpu
