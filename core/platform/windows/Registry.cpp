#include "core/platform/windows/Registry.h"

#include <QSettings>

namespace gearcheck::platform::registry {
namespace {

// QSettings creates the key that it is opened on, so it is opened on the hive alone.
QString hiveOf(const QString& key)
{
    return key.section('\\', 0, 0);
}

QString belowHive(const QString& key)
{
    return key.section('\\', 1).replace('\\', '/');
}

} // namespace

QString value(const QString& key, const QString& name)
{
    const QSettings hive(hiveOf(key), QSettings::NativeFormat);
    return hive.value(belowHive(key) + '/' + (name.isEmpty() ? "Default" : name)).toString();
}

QStringList subkeys(const QString& key)
{
    QSettings hive(hiveOf(key), QSettings::NativeFormat);
    hive.beginGroup(belowHive(key));
    QStringList keys = hive.childGroups();
    for (QString& child : keys)
        child.prepend(key + '\\');
    return keys;
}

} // namespace gearcheck::platform::registry
