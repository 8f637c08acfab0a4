#pragma once

#include "core/util/Json.h"

#include <QString>

#include <compare>

namespace gearcheck {

// The architecture that GPU code was compiled for: the 90a of sm_90a. Capabilities are integers without the dot.
struct GpuTarget {
    enum class Suffix { Onward, Exact, Family }; // no suffix, `a` and `f`

    int capability = 0;
    Suffix suffix = Suffix::Onward;

    QString sassName() const { return "sm_" + text(); }
    QString ptxName() const { return "compute_" + text(); }
    QString text() const;

    bool sassRunsOn(int card) const;
    bool ptxCompilesFor(int card) const;

    auto operator<=>(const GpuTarget&) const = default;
};

// In JSON a target is a number, or a string if it has a suffix.
GEARCHECK_DECLARE_JSON(GpuTarget)

} // namespace gearcheck
