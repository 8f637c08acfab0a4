#include "core/check/LogOn.h"

#include "core/hardware/DriverStamp.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/platform/SessionPlatform.h"
#include "core/platform/StoredFile.h"
#include "core/util/JsonIo.h"
#include "core/util/Text.h"

namespace gearcheck::logOn {
namespace {

constexpr int seenFormat = 1;

QString seenFile()
{
    return locations::state() + "/driver-seen.json";
}

} // namespace

bool isOn()
{
    return platform::startsAtLogOn();
}

void turn(bool on)
{
    const QString wizard = locations::wizard();
    if (on && !QFileInfo::exists(wizard))
        throw Failure::badInput(
            Text::tr("The check at log-on needs the wizard, which is not at %1").arg(shownPath(wizard)),
            Text::tr("Install all of Gearcheck."));
    if (on && !isOn())
        noteSeen(driverStamp({}), {});
    platform::startAtLogOn(on ? wizard : QString(), QString("--") + option);
}

bool driverHasChanged()
{
    std::optional<QString> seen;
    attempt([&] {
        readStoredFile(seenFile(), seenFormat, [&](const Json& content) { seen = content.at("stamp").get<QString>(); });
    });
    return seen != driverStamp({});
}

void noteSeen(const QString& driverStamp, const Task& task)
{
    try {
        const Json old = Json::parse(readText(seenFile()).toStdString(), nullptr, false);
        if (!old.is_object() || old.value("format", Json()) <= seenFormat)
            writeStoredFile(seenFile(), seenFormat, {{"stamp", driverStamp}});
    } catch (const Failure& failure) {
        task.log(failure.message); // the only cost is one extra re-check
    }
}

} // namespace gearcheck::logOn
