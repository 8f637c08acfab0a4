#pragma once

#include <QString>

namespace gearcheck {

// The id of the message for the policy of Windows that has refused a program, by the error number in the words of
// runProcess() or of uv. Null if they have no such number.
const char* policyMessageFor(const QString& said);

} // namespace gearcheck
