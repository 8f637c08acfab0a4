#pragma once

#include "app/gpu/Card.h"

// Each of these throws WrongResult.
namespace gearcheck::gpu {

void checkVectorArithmetic(const Card& card);
void checkMatrixProduct(const Card& card);
void checkMemory(const Card& card);

// Fills a buffer, of a multiple of 256 words, with values that differ from word to word.
class Pattern {
public:
    explicit Pattern(const Card& card);

    double write(const Buffer& buffer, unsigned seed) const;
    void expect(const Buffer& buffer, unsigned seed) const; // overwrites the last word

private:
    unsigned mismatches(const Buffer& buffer, unsigned seed) const;

    const Card& m_card;
    void* m_write;
    void* m_count;
};

} // namespace gearcheck::gpu
