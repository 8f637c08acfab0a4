#include "core/platform/Policy.h"

namespace gearcheck {

const char* policyMessageFor(const QString& said)
{
    if (said.contains("(os error 4551)"))
        return "install-blocked-by-app-control";
    return said.contains("(os error 1260)") ? "install-blocked-by-group-policy" : nullptr;
}

} // namespace gearcheck
