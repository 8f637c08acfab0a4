#pragma once

#include <QStringList>

namespace gearcheck::language {

QStringList available(); // English, and those with a translation: "en", "de", "zh_CN"
QString nativeName(const QString& code);
QString current();

// Switches the language of all text created from now on. An empty code means the system's language.
void use(const QString& code);

} // namespace gearcheck::language
