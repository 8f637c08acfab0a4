#include "core/wsl/Status.h"

#include "core/pep/Version.h"
#include "core/util/JsonIo.h"
#include "core/util/Lists.h"
#include "core/util/Task.h"
#include "core/util/Text.h"

#include <QDir>
#include <QRegularExpression>

namespace gearcheck::wsl {
namespace {

constexpr const char* usersKey = R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Lxss)";
constexpr const char* packageKey = R"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Windows\CurrentVersion\Lxss\MSI)";

// Plain "Ubuntu" means another release every two years.
QStringList ubuntus()
{
    return {"Ubuntu-24.04", "Ubuntu-22.04", "Ubuntu-26.04"};
}

bool hasService(const platform::WslSystem& host, const QString& name)
{
    return !host.value(R"(HKEY_LOCAL_MACHINE\SYSTEM\CurrentControlSet\Services\)" + name, "ImagePath").isEmpty();
}

bool hasKey(const platform::WslSystem& host, const QString& key)
{
    return host.subkeys(key.section('\\', 0, -2)).contains(key, Qt::CaseInsensitive);
}

QList<Distribution> distributionsOn(const platform::WslSystem& host)
{
    static const QRegularExpression someoneElses("^((docker|rancher)-desktop(-data)?$|podman-)");
    constexpr int runsOnWsl2 = 8; // "Version" is the format of the key, and is 2 for WSL1 too
    QList<Distribution> found;
    for (const QString& key : host.subkeys(usersKey)) {
        const QString id = key.section('\\', -1);
        const QString name = host.value(key, "DistributionName");
        if (!id.startsWith('{') || name.isEmpty() || name.contains(someoneElses) || host.value(key, "State") != "1")
            continue;
        found << Distribution{id,
                              name,
                              host.value(key, "BasePath").remove(R"(\\?\)").replace('\\', '/'),
                              (host.value(key, "Flags").toInt() & runsOnWsl2) != 0,
                              host.value(key, "RunOOBE") != "1",
                              host.value(usersKey, "DefaultDistribution").compare(id, Qt::CaseInsensitive) == 0};
    }
    std::ranges::stable_sort(found, std::greater(), [](const Distribution& one) {
        return std::tuple(one.wsl2, one.firstRunDone, one.isDefault);
    });
    return found;
}

void choose(Status& status, const QString& wanted)
{
    const auto named = [&](const QString& name) {
        return findIf(std::as_const(status.distributions),
                      [&](const Distribution& one) { return one.name.compare(name, Qt::CaseInsensitive) == 0; });
    };
    const QStringList free = filtered(ubuntus(), [&](const QString& name) { return !named(name); });
    status.toAdd = free.contains(wanted) ? wanted : free.value(0);
    if (const Distribution* found = named(wanted.isEmpty() ? status.distributions.value(0).name : wanted))
        status.chosen = *found;
    else if (!wanted.isEmpty() && !free.contains(wanted))
        throw Failure::badInput(Text::tr("WSL has no Linux named “%1”.").arg(wanted),
                                Text::tr("Name one of: %1.")
                                    .arg((transformed(status.distributions, &Distribution::name) + free).join(", ")));
}

State stateOf(const Status& status)
{
    constexpr int firstWithWsl2 = 19041;
    const platform::WslSystem& host = status.host;
    if (status.windowsBuild < firstWithWsl2)
        return State::WindowsTooOld;
    if (host.value(R"(HKEY_LOCAL_MACHINE\Software\Policies\WSL)", "AllowWSL") == "0")
        return State::Forbidden;
    if (!host.canVirtualize)
        return State::FirmwareOff;
    // WSL's own restart marker is in the registry of whichever administrator approved the install.
    if (hasKey(host, usersKey + QString("\\InstallStatus")) || hasKey(host, platform::restartMark))
        return State::RestartPending;
    if (!status.installed && hasService(host, "LxssManager"))
        return State::OldInbox;
    if (!status.installed || !status.platformOn)
        return State::Absent;
    // Earlier releases know only plain "Ubuntu" by name.
    if ((!status.chosen || !status.chosen->wsl2) && Version(host.value(packageKey, "Version")) < Version("2.4.4"))
        return State::OldInbox;
    if (!status.chosen)
        return State::NoDistribution;
    if (!status.chosen->wsl2)
        return State::OnlyWsl1;
    return status.chosen->firstRunDone ? State::Ready : State::FirstRun;
}

} // namespace

GEARCHECK_DEFINE_JSON_ENUM(State, {State::NotWindows, "not-windows"}, {State::WindowsTooOld, "windows-too-old"},
                           {State::Forbidden, "forbidden"}, {State::FirmwareOff, "firmware-off"},
                           {State::Absent, "absent"}, {State::OldInbox, "old-inbox"},
                           {State::RestartPending, "restart-pending"}, {State::NoDistribution, "no-distribution"},
                           {State::OnlyWsl1, "only-wsl1"}, {State::FirstRun, "first-run"}, {State::Ready, "ready"})
GEARCHECK_DEFINE_JSON(Distribution, name, folder, wsl2, firstRunDone, isDefault)

// wsl.exe cuts a name at a blank and keeps its quotes, so what is left would be run as a command.
QStringList Distribution::selector() const
{
    static const QRegularExpression needsQuotes(R"([\s"])");
    return name.contains(needsQuotes) ? QStringList{"--distribution-id", id} : QStringList{"-d", name};
}

Status Status::read(const QString& wanted, const platform::WslSystem& host)
{
    constexpr int firstOfWindows11 = 22000;
    constexpr int firstWithFilterService = 22621;
    Status status{host};
    if (host.program.isEmpty())
        return status;
    status.windowsBuild =
        host.value(R"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Windows NT\CurrentVersion)", "CurrentBuildNumber").toInt();
    const QString folder = host.value(packageKey, "InstallLocation");
    const QString own = QDir::cleanPath(folder + "/wsl.exe");
    status.program = !folder.isEmpty() && QFileInfo::exists(own) ? own : host.program;
    status.installed = !folder.isEmpty() || hasService(host, "WslService");
    status.platformOn = hasService(host, "HNS") && hasService(host, "vmcompute") &&
                        (status.windowsBuild < firstWithFilterService || hasService(host, "vfpext"));
    status.addsAsWsl1 = host.value(usersKey, "DefaultVersion") == "1";
    status.distributions = distributionsOn(host);
    choose(status, wanted);
    // On Windows 10, wsl.exe would also enable this feature, elevated, instead of adding a distribution.
    if (status.windowsBuild < firstOfWindows11 && !(status.chosen && status.chosen->wsl2))
        status.platformOn = status.platformOn && hasService(host, "LxssManager");
    status.state = stateOf(status);
    return status;
}

Finding Status::finding() const
{
    const QStringList messages{
        "wsl-not-windows",     "wsl-windows-too-old", "wsl-forbidden", "wsl-firmware-off", "wsl-absent", "wsl-old",
        "wsl-restart-pending", "wsl-no-distribution", "wsl-only-wsl1", "wsl-first-run",    "wsl-ready"};
    return makeFinding(messages[static_cast<int>(state)], {state >= State::FirstRun && chosen ? chosen->name : toAdd});
}

void to_json(Json& json, const Status& value)
{
    json = {{"state", value.state}, {"distributions", value.distributions}, {"windowsBuild", value.windowsBuild}};
    json["distribution"] = value.chosen ? Json(value.chosen->name) : Json();
}

} // namespace gearcheck::wsl
