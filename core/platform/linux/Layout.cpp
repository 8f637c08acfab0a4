#include "core/platform/Platform.h"

#include <QDir>
#include <QStandardPaths>

namespace gearcheck::platform {

QString homeFolder()
{
    return QDir::homePath();
}

QString stateFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/gearcheck";
}

QString jupyterFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/jupyter";
}

QString cacheFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/gearcheck";
}

QString environmentsFolder()
{
    return homeFolder() + "/envs";
}

QString executableName(const QString& name)
{
    return name;
}

QString interpreterIn(const QString& prefix, bool /*conda*/)
{
    return prefix + "/bin/python";
}

QString scriptsIn(const QString& prefix)
{
    return prefix + "/bin";
}

QString packagesIn(const QString& prefix, const Version& python)
{
    const QString library = prefix + "/lib/python" + python.majorMinor().text();
    const QString freeThreaded = library + "t/site-packages";
    return QFileInfo::exists(freeThreaded) ? freeThreaded : library + "/site-packages";
}

QString userSite(const Version& python)
{
    return packagesIn(qEnvironmentVariable("PYTHONUSERBASE", homeFolder() + "/.local"), python);
}

QStringList activationPath(const QString& prefix, bool /*conda*/)
{
    return {scriptsIn(prefix)};
}

} // namespace gearcheck::platform
