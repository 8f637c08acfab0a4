#pragma once

// What a card could do in theory, in GFLOP/s and GB/s. Each is 0 where a figure that it needs is not known.
namespace gearcheck::limits {

double arithmetic(int capability, int multiprocessors, int clockKilohertz);
double memory(int clockKilohertz, int busBits);
double transfer(int linkGeneration, int linkWidth); // one way

// The shares of those limits that a healthy card reaches. Published copy rates go down to 67%, on a K40 with ECC.
constexpr double leastOfArithmetic = 0.8;
constexpr double leastOfMemory = 0.6;

} // namespace gearcheck::limits
