#include "core/settings/Settings.h"

#include "core/download/Cache.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/StoredFile.h"
#include "core/settings/Language.h"
#include "core/util/JsonIo.h"
#include "core/util/Text.h"

#include <QFileInfo>

namespace gearcheck {
namespace {

constexpr int settingsFormat = 1;

QString settingsFile()
{
    return locations::state() + "/settings.json";
}

} // namespace

GEARCHECK_DEFINE_JSON(SourceSettings, indexUrl, channel, frameworkIndex, proxy, proxyUser, extensionMirror)
GEARCHECK_DEFINE_JSON(Settings, sources, driverSeconds, catalogUrl, cacheFolder, language)

Settings Settings::load()
{
    Settings settings;
    if (const QFileInfo file(settingsFile()); file.exists() || file.isSymLink())
        readStoredFile(settingsFile(), settingsFormat, [&](const Json& content) {
            content.get_to(settings);
            try {
                settings.validate();
            } catch (const Failure& failure) {
                throw std::invalid_argument(failure.message.toStdString()); // so that the message names the file
            }
        });
    return settings;
}

Settings Settings::loadOrDefaults()
{
    const auto loaded = attempt(load);
    return loaded.failure() ? Settings{.loadFailure = *loaded.failure()} : loaded.valueOr({});
}

void Settings::requireLoaded() const
{
    if (loadFailure)
        throw Failure(*loadFailure);
}

Findings Settings::findings() const
{
    if (!loadFailure)
        return {};
    QStringList evidence{loadFailure->message, loadFailure->details};
    evidence.removeAll(QString());
    return {makeFinding("system-settings-unusable", {}, {}, evidence)};
}

void Settings::save() const
{
    requireLoaded();
    validate();
    writeStoredFile(settingsFile(), settingsFormat, *this);
    // A mirror's URL may hold a password.
    QFile::setPermissions(settingsFile(), QFile::ReadOwner | QFile::WriteOwner);
}

void Settings::moveCache(const QString& folder)
{
    Settings stored = load();
    stored.cacheFolder = folder.isEmpty() ? folder : absolutePath(folder);
    cache::moveInto(stored.cacheFolder);
    stored.save();
    locations::chooseCacheFolder(stored.cacheFolder);
}

void Settings::chooseLanguage(const QString& code)
{
    Settings stored = load();
    stored.language = code;
    stored.save();
    language::use(code);
}

void Settings::validate() const
{
    sources.validate();
    if (driverSeconds < 1 || driverSeconds > 3600)
        throw Failure::badInput(Text::tr("That is not a time limit for the driver."),
                                Text::tr("Give a number of seconds from 1 to 3600."));
}

} // namespace gearcheck
