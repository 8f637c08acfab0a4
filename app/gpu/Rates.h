#pragma once

#include "app/gpu/Card.h"

// GPU benchmarks, in GFLOP/s and GB/s. They also verify their results, and throw WrongResult.
namespace gearcheck::gpu {

double arithmeticRate(const Card& card);
double memoryRate(const Card& card); // 0 if free memory is too small to exceed the cache

struct TransferRates {
    double toCard = 0;
    double fromCard = 0;
};

TransferRates transferRates(const Card& card);

} // namespace gearcheck::gpu
