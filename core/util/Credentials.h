#pragma once

#include <QString>

// Removal of secrets from URLs.
namespace gearcheck {

// Replaces a token in a URL's path, or a signed query string.
constexpr const char* secretMask = "****";

// Removes logins, tokens and signatures from every URL in the text. SSH's "git@" and "${VARIABLE}" are kept.
QString withoutCredentials(QString text);

// Some mirrors put a token in their URL's path, which only the user's settings reveal. After this call,
// withoutCredentials() masks the segments of this path that look like tokens.
void registerPathTokens(const QString& path);
void registerSecret(const QString& secret); // masks this text from now on, even if it does not look like a token

} // namespace gearcheck
