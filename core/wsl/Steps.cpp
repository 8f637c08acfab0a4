#include "core/wsl/Steps.h"

#include "core/platform/Files.h"
#include "core/platform/InstallPlatform.h"
#include "core/util/Lists.h"
#include "core/util/Text.h"
#include "core/wsl/WslErrors.h"
#include "core/wsl/WslExe.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

namespace gearcheck::wsl {
namespace {

// Companies often block the Store. An old wsl.exe lacks the web download, and then the first error says more.
void runDownloading(const Status& status, const QStringList& arguments, const Task& task)
{
    try {
        runOrFail(ownCommand(status, arguments), task);
    } catch (const Failure& first) {
        if (!isStoreError(first.details))
            throw;
        try {
            runOrFail(ownCommand(status, arguments + QStringList{"--web-download"}), task);
        } catch (const Failure& second) {
            throw Failure(namesKnownError(second.details) ? second : first);
        }
    }
}

QStringList toTurnOn()
{
    return {"--install", "--no-distribution"};
}

void turnOn(const Status& status, const Task& task)
{
    try {
        runDownloading(status, toTurnOn(), task);
    } catch (const Failure& failure) {
        // The copy of itself that wsl.exe starts as an administrator writes to a console, and not to these pipes.
        if (!namesKnownError(failure.details))
            throw makeFinding("wsl-no-reason", {}, {}, {failure.details}).asFailure();
        throw;
    }
    // wsl.exe succeeds whether or not a restart is needed. None is if only WSL's own package was missing.
    if (status.installed || !status.platformOn)
        platform::markRestartPending();
}

void addUbuntu(const Status& status, const Task& task)
{
    constexpr qint64 ubuntuBytes = 2'000'000'000;
    requireRoom(platform::stateFolder(), ubuntuBytes); // WSL puts it on that drive too
    QStringList arguments{"--install", "-d", status.toAdd};
    if (status.addsAsWsl1)
        arguments << "--version" << "2";
    runDownloading(status, arguments << "--no-launch", task);
}

} // namespace

Findings cautions(const Status& status, const Machine& machine, const QStringList& packages)
{
    constexpr int firstWithCards = 19044;
    static const QRegularExpression forCameras(
        "^(opencv.*(?<!headless)|mediapipe|pyrealsense2|v4l2py|depthai|pyvirtualcam)$");
    Findings findings;
    for (const Gpu& card : filtered(machine.gpus, &Gpu::tcc))
        findings << makeFinding("wsl-tcc", {card.shortName()}, {.card = card.name});
    if (const Version& driver = machine.driver.version; driver.isValid() && driver < Version("495"))
        findings << makeFinding("wsl-old-driver", {driver.text()});
    if (status.state > State::WindowsTooOld && status.windowsBuild < firstWithCards)
        findings << makeFinding("wsl-old-windows");
    if (const QStringList users = packages.filter(forCameras); !users.isEmpty())
        findings << makeFinding("wsl-webcam", {users.first()});
    return findings;
}

QList<Milestone> checklist(const Status& status)
{
    using Mark = Milestone::Mark;
    const QString name = status.chosen && status.chosen->wsl2 ? status.chosen->name : status.toAdd;
    // Each goal is paired with the last State that blocks it.
    const QList<std::pair<QString, State>> goals{{Text::tr("This Windows may run WSL2"), State::Forbidden},
                                                 {Text::tr("Virtualization is on"), State::FirmwareOff},
                                                 {Text::tr("WSL is turned on and up to date"), State::RestartPending},
                                                 //: %1: a WSL distribution
                                                 {Text::tr("%1 is added").arg(name), State::OnlyWsl1},
                                                 {Text::tr("You have an account there"), State::FirstRun}};
    Mark open = status.state <= State::FirmwareOff ? Mark::Stuck : Mark::Next;
    return transformed(goals, [&](const auto& goal) {
        return Milestone{goal.first, status.state > goal.second ? Mark::Done : std::exchange(open, Mark::Later)};
    });
}

QString nextStep(const Status& status)
{
    switch (status.state) {
    case State::Absent:
        return Text::tr("Turn on WSL");
    case State::OldInbox:
        return Text::tr("Update WSL");
    case State::NoDistribution:
    case State::OnlyWsl1:
        //: A button. %1: a WSL distribution
        return status.toAdd.isEmpty() ? QString() : Text::tr("Add %1").arg(status.toAdd);
    case State::FirstRun:
        //: A button. %1: a WSL distribution
        return Text::tr("Open %1").arg(status.chosen.value_or(Distribution()).name);
    default:
        return {};
    }
}

Status takeStep(const Status& status, const Task& task)
{
    const platform::KeepAwake awake(nextStep(status));
    task.report({Step::Install, nextStep(status)});
    const bool adds = status.state == State::NoDistribution || status.state == State::OnlyWsl1;
    if (adds) {
        addUbuntu(status, task);
    } else if (status.state == State::Absent) {
        turnOn(status, task);
    } else if (status.state == State::OldInbox) {
        runDownloading(status, {"--update"}, task);
    } else if (status.state == State::FirstRun && status.chosen) {
        openWindow(status, status.chosen->selector()); // WSL asks for an account only if given no command
    }
    // The Store's package installs WSL itself only after wsl.exe has ended.
    const QDeadlineTimer patience(std::chrono::minutes(adds ? 0 : 2));
    for (;; task.pause(std::chrono::milliseconds(500))) {
        Status after = Status::read(status.chosen && !adds ? status.chosen->name : status.toAdd, status.host);
        if (after.state != status.state || status.state == State::FirstRun)
            return after;
        if (patience.hasExpired())
            throw makeFinding("wsl-feature-failed").asFailure();
    }
}

Status takeSteps(Status status, const std::function<void(const Status&)>& show,
                 const std::function<bool(const Status&)>& agrees, const Task& task)
{
    for (QString taken;;) {
        show(status);
        const QString step = nextStep(status);
        if (step.isEmpty() || std::exchange(taken, step) == step || !agrees(status))
            return status;
        const bool makesAccount = status.state == State::FirstRun;
        status = takeStep(status, task);
        while (makesAccount && status.state == State::FirstRun) {
            task.pause(std::chrono::seconds(1));
            status = Status::read(status.chosen.value_or(Distribution()).name, status.host);
        }
    }
}

void turnOnInWindow(const Status& status)
{
    const QString shell = qEnvironmentVariable("ComSpec", "cmd.exe");
    if (!platform::openInOwnWindow(shell, QStringList{"/D", "/K", shownPath(status.program)} + toTurnOn()))
        throw parseWslError(shell + " did not start");
}

} // namespace gearcheck::wsl
