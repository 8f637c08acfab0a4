#pragma once

#include "core/catalog/Catalog.h"
#include "core/explain/Signatures.h"
#include "core/findings/Finding.h"

namespace gearcheck {

// What can be inferred from a file name or mangled symbol in an error message.
std::optional<Message> impliedBy(const Hit& hit, const Catalog& catalog);

} // namespace gearcheck
