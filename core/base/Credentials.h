#pragma once

#include <QString>

// Secrets in URLs.
namespace gearcheck {

// Stands where a token in a URL's path, or a signed query, was taken out.
constexpr const char* secretMask = "****";

// Removes logins, tokens and signatures from every URL in the text. SSH's "git@" and "${VARIABLE}" are no secrets.
QString withoutCredentials(QString text);

// Some mirrors carry a token as a part of their path, which only the user's settings reveal. From now on
// withoutCredentials() masks the parts of this path that look like one.
void noteTokensIn(const QString& path);
void noteSecret(const QString& secret); // whatever it looks like

} // namespace gearcheck
