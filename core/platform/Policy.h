#pragma once

#include <QString>

namespace gearcheck {

// The message id for the Windows policy that blocked a program, going by the error code in the output of
// runProcess() or uv. Null if the output has no such code.
const char* policyMessageFor(const QString& said);

} // namespace gearcheck
