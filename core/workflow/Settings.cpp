#include "core/workflow/Settings.h"

#include "core/base/JsonIo.h"
#include "core/download/Cache.h"
#include "core/system/Files.h"
#include "core/system/Locations.h"
#include "core/system/StoredFile.h"
#include "core/workflow/Language.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace gearcheck {
namespace {

struct SettingsText {
    Q_DECLARE_TR_FUNCTIONS(SettingsText)
};

constexpr int settingsFormat = 1;

QString settingsFile()
{
    return locations::state() + "/settings.json";
}

} // namespace

GEARCHECK_DEFINE_JSON(Sources, indexUrl, channel, frameworkIndex, proxy, proxyUser)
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
    try {
        return load();
    } catch (Failure& failure) {
        // The JSON parser quotes the text at the fault, which may be a password.
        failure.details = failure.details.section("; last read:", 0, 0);
        return {.loadFailure = failure};
    }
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
    // A mirror's address may hold a password.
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
        throw Failure::badInput(SettingsText::tr("That is not a time limit for the driver."),
                                SettingsText::tr("Give a number of seconds from 1 to 3600."));
}

} // namespace gearcheck
