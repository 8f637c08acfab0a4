#include "tests/support/WslDouble.h"

#include "core/platform/Files.h"
#include "core/platform/Process.h"
#include "tests/support/Folders.h"
#include "tests/support/Sandbox.h"

#include <QCoreApplication>

namespace gearcheck::tests::wslDouble {
namespace {

Json registry()
{
    return parseJson(readText(qEnvironmentVariable("WSL_DOUBLE_FOLDER") + "/registry.json").toUtf8());
}

Json steer(const Json& order)
{
    const ProcessResult result = runProcess({host().program, {"--double", dumpJson(order)}}, {});
    if (!result.succeeded())
        qFatal("The double of wsl.exe did not answer: %s", qPrintable(result.errors));
    return parseJson(result.output);
}

} // namespace

platform::WslSystem host()
{
    if (onWindows()) {
        if (!qEnvironmentVariableIsSet("WINECONFIGDIR"))
            qFatal("This would replace a real WSL's registry.");
        QFile::copy(QCoreApplication::applicationDirPath() + "/../doubles/wine/wsl.exe", platform::wslSystem().program);
        return platform::wslSystem();
    }
    const auto value = [](const QString& key, const QString& name) {
        const Json found = registry().value(key.toStdString(), Json::object()).value(name.toStdString(), Json(""));
        return found.is_string() ? found.get<QString>() : QString(dumpJson(found));
    };
    const auto subkeys = [](const QString& parent) {
        QStringList keys;
        for (const auto& [key, values] : registry().get<std::map<QString, Json>>()) {
            if (key.section('\\', 0, -2) == parent)
                keys << key;
        }
        return keys;
    };
    return {qEnvironmentVariable("WSL_DOUBLE_FOLDER") + "/wsl.exe", true, value, subkeys};
}

wsl::Status status(const QString& wanted)
{
    return wsl::Status::read(wanted, host());
}

void become(const Json& computer)
{
    steer({{"computer", computer}});
}

void becomeReady(const char* driver, Json computer)
{
    computer.emplace("distributions", Json::array({{{"name", "Ubuntu-24.04"}}}));
    if (driver) {
        computer["variables"]["LD_LIBRARY_PATH"] = linuxDoubles();
        computer["variables"]["DRIVER_DOUBLE"] = QString(driver).arg("");
    }
    become(computer);
}

void set(const Json& fields)
{
    steer({{"set", fields}});
}

void restart()
{
    steer({{"restart", true}});
}

QStringList calls()
{
    return steer(Json::object()).at("calls").get<QStringList>();
}

QStringList running()
{
    return steer(Json::object()).at("running").get<QStringList>();
}

QString home()
{
    return steer(Json::object()).at("homes").at(0).get<QString>();
}

QString homeFromHere()
{
    return (onWindows() ? "Z:" : "") + home();
}

int linuxProcesses()
{
    return steer(Json::object()).at("processes").get<int>();
}

} // namespace gearcheck::tests::wslDouble
