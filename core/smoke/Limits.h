#pragma once

// A GPU's theoretical peak rates, in GFLOP/s and GB/s. Each is 0 if a figure that it needs is unknown.
namespace gearcheck::limits {

double arithmetic(int capability, int multiprocessors, int clockKilohertz);
double memory(int clockKilohertz, int busBits);
double transfer(int linkGeneration, int linkWidth); // one way

// The fractions of those peaks that a healthy GPU reaches. Published copy rates go down to 67%, on a K40 with ECC.
constexpr double minArithmeticFraction = 0.8;
constexpr double minMemoryFraction = 0.6;

} // namespace gearcheck::limits
