#pragma once

#include <QStringList>

namespace gearcheck::platform::registry {

// Keys are whole paths, such as HKEY_CURRENT_USER\Software. An empty name is the key's default value.
QString value(const QString& key, const QString& name = {});
QStringList subkeys(const QString& key); // also as whole paths

} // namespace gearcheck::platform::registry
