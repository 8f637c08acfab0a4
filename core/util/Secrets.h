#pragma once

#include <QString>

namespace gearcheck {

// Removes credentials from URLs, and passwords and tokens from assignments, options and headers. A reference such
// as ${HF_TOKEN} stays.
QString withoutSecrets(const QString& text);

} // namespace gearcheck
