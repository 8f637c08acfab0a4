#include "core/platform/Locations.h"

#include "core/platform/Files.h"
#include "core/platform/Platform.h"

#include <QCoreApplication>
#include <QDir>

#include <mutex>

namespace gearcheck::locations {
namespace {

QString underHome(const char* subfolder, QString (*usualPlace)())
{
    const QString home = qEnvironmentVariable("GEARCHECK_HOME");
    return home.isEmpty() ? usualPlace() : absolutePath(home) + subfolder;
}

struct CacheChoice {
    std::mutex mutex;
    QString folder;
};

CacheChoice& choice()
{
    static CacheChoice chosen;
    return chosen;
}

} // namespace

QString state()
{
    return underHome("", platform::stateFolder);
}

QString cache()
{
    const std::scoped_lock lock(choice().mutex);
    return cacheIn(choice().folder);
}

// A subfolder, so that clearing the cache cannot touch the user's own files.
QString cacheIn(const QString& chosenFolder)
{
    return chosenFolder.isEmpty() ? underHome("/cache", platform::cacheFolder)
                                  : absolutePath(chosenFolder + "/gearcheck-cache");
}

void chooseCacheFolder(const QString& folder)
{
    const std::scoped_lock lock(choice().mutex);
    choice().folder = folder;
}

QString log()
{
    return state() + "/gearcheck.log";
}

QString changes()
{
    return state() + "/changes";
}

QString restorePoints()
{
    return state() + "/restore";
}

QString pythons()
{
    return state() + "/pythons";
}

QString compilers()
{
    return state() + "/compilers";
}

QString environments()
{
    return underHome("/envs", platform::environmentsFolder);
}

QString projects()
{
    return QFileInfo(environments()).dir().filePath("projects");
}

QString wizard()
{
    return QCoreApplication::applicationDirPath() + '/' + platform::executableName("gearcheck");
}

QString commandLine()
{
    return QCoreApplication::applicationDirPath() + '/' + platform::executableName("gearcheck-cli");
}

QString wslTools()
{
    return QCoreApplication::applicationDirPath() + "/wsl-tools.tar";
}

QString gpuHelper()
{
    return QCoreApplication::applicationDirPath() + '/' + platform::executableName("gearcheck-gpu");
}

QString tool(const QString& name)
{
    return QCoreApplication::applicationDirPath() + "/tools/" + platform::executableName(name);
}

} // namespace gearcheck::locations
