#include "core/platform/Files.h"
#include "core/platform/Platform.h"

#include <QDir>
#include <QStandardPaths>

namespace gearcheck::platform {

// conda and pip go by the environment variable, while Qt prefers the account's profile folder.
QString homeFolder()
{
    return QDir::cleanPath(qEnvironmentVariable("USERPROFILE", QDir::homePath()));
}

QString stateFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Gearcheck";
}

QString jupyterFolder()
{
    return QDir::cleanPath(qEnvironmentVariable("APPDATA") + "/jupyter");
}

QString cacheFolder()
{
    return stateFolder() + "/cache";
}

// Not Documents or the desktop: OneDrive syncs those, which breaks installs.
QString environmentsFolder()
{
    constexpr qsizetype longestProfile = 40;
    const QString home = homeFolder();
    return liesInOneDrive(home) || home.size() > longestProfile ? QDir::rootPath() + "envs" : home + "/envs";
}

QString executableName(const QString& name)
{
    return name + ".exe";
}

QString interpreterIn(const QString& prefix, bool conda)
{
    return (conda ? prefix : scriptsIn(prefix)) + "/python.exe";
}

QString scriptsIn(const QString& prefix)
{
    return prefix + "/Scripts";
}

QString packagesIn(const QString& prefix, const Version& /*python*/)
{
    return prefix + "/Lib/site-packages";
}

QString userSite(const Version& python)
{
    const QString base = qEnvironmentVariable("PYTHONUSERBASE", qEnvironmentVariable("APPDATA") + "/Python");
    return QDir::cleanPath(base) + QString("/Python%1%2/site-packages").arg(python.part(0)).arg(python.part(1));
}

QStringList activationPath(const QString& prefix, bool conda)
{
    if (!conda)
        return {scriptsIn(prefix)};
    return {prefix,
            prefix + "/Library/mingw-w64/bin",
            prefix + "/Library/usr/bin",
            prefix + "/Library/bin",
            scriptsIn(prefix),
            prefix + "/bin"};
}

} // namespace gearcheck::platform
