#include "core/wsl/CachedDistribution.h"

#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/StoredFile.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Task.h"
#include "core/util/Text.h"

#include <QUuid>

namespace gearcheck::wsl {
namespace {

constexpr int cacheFormat = 1;

QString cacheFolder()
{
    return locations::state() + "/wsl";
}

} // namespace

GEARCHECK_DEFINE_JSON(CachedDistribution, id, distribution, home, windowsFiles, environments, made)

QList<CachedDistribution> CachedDistribution::all()
{
    QList<CachedDistribution> distributions;
    for (const QString& file : filesIn(cacheFolder(), {"*.json"})) {
        attempt([&] {
            readStoredFile(file, cacheFormat,
                           [&](const Json& content) { distributions << content.get<CachedDistribution>(); });
        });
    }
    return distributions;
}

CachedDistribution CachedDistribution::of(const QString& distribution)
{
    return filtered(all(), [&](const CachedDistribution& one) { return one.distribution == distribution; }).value(0);
}

void CachedDistribution::save() const
{
    writeStoredFile(cacheFolder() + '/' + QUuid::createUuidV5({}, distribution).toString(QUuid::Id128) + ".json",
                    cacheFormat, *this);
}

QString CachedDistribution::freshFolder(const QString& name) const
{
    const QString first = home + "/envs/" + name;
    QString folder = first;
    for (int number = 2; findBy(environments, &Environment::path, Location{distribution, folder}.text()); ++number)
        folder = first + '-' + QString::number(number);
    return folder;
}

QString CachedDistribution::homeInExplorer() const
{
    return R"(\\wsl.localhost\)" + distribution + QString(home).replace('/', '\\');
}

QString CachedDistribution::whereFilesAre() const
{
    const QString fromWindows = Text::tr("Explorer shows your Linux files at %1.").arg(homeInExplorer());
    return (windowsFiles.isEmpty()
                ? Text::tr("This Linux does not mount Windows' drives.")
                : Text::tr("In Linux, your drive C: is %1; files in your Linux home are faster.").arg(windowsFiles)) +
           ' ' + fromWindows;
}

} // namespace gearcheck::wsl
