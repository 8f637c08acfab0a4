#include "core/smoke/Limits.h"

#include <algorithm>
#include <array>

namespace gearcheck::limits {
namespace {

// FP32 lanes per multiprocessor. The number is unknown for future GPU generations.
int lanesOf(int capability)
{
    constexpr std::array narrow{60, 70, 72, 75, 80};
    if (capability < 30 || capability >= 130)
        return 0;
    if (capability < 50)
        return 192;
    return std::ranges::count(narrow, capability) > 0 ? 64 : 128;
}

} // namespace

double arithmetic(int capability, int multiprocessors, int clockKilohertz)
{
    return 2e-6 * lanesOf(capability) * multiprocessors * clockKilohertz;
}

double memory(int clockKilohertz, int busBits)
{
    return 2e-6 * clockKilohertz * busBits / 8;
}

double transfer(int linkGeneration, int linkWidth)
{
    constexpr std::array perLane{0.0, 0.25, 0.5, 0.985, 1.969, 3.938};
    return linkGeneration > 0 && linkGeneration < std::ssize(perLane) ? perLane.at(linkGeneration) * linkWidth : 0;
}

} // namespace gearcheck::limits
