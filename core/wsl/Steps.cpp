#include "core/wsl/Steps.h"

#include "core/base/Lists.h"
#include "core/system/Files.h"
#include "core/system/InstallPlatform.h"
#include "core/wsl/Answers.h"
#include "core/wsl/Program.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QRegularExpression>

namespace gearcheck::wsl {
namespace {

struct StepText {
    Q_DECLARE_TR_FUNCTIONS(StepText)
};

// Companies often block the Store. An old wsl.exe does not know the other way, and then the first error says more.
void runDownloading(const Status& status, const QStringList& arguments, const Task& task)
{
    try {
        runOrFail(ownCommand(status, arguments), task);
    } catch (const Failure& first) {
        if (!blamesTheStore(first.details))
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
            throw Failure::of(makeFinding("wsl-no-reason", {}, {}, {failure.details}));
        throw;
    }
    // It succeeds whether or not a restart must follow. None does if only WSL's own package was missing.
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
    for (const Gpu& card : keptWhere(machine.gpus, &Gpu::tcc))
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
    // Each with the last state that it clears.
    const QList<std::pair<QString, State>> goals{
        {StepText::tr("This Windows may run WSL2"), State::Forbidden},
        {StepText::tr("Virtualization is on"), State::FirmwareOff},
        {StepText::tr("WSL is turned on and up to date"), State::RestartPending},
        {StepText::tr("%1 is added").arg(name), State::OnlyWsl1},
        {StepText::tr("You have an account there"), State::FirstRun}};
    Mark open = status.state <= State::FirmwareOff ? Mark::Stuck : Mark::Next;
    return mapped(goals, [&](const auto& goal) {
        return Milestone{goal.first, status.state > goal.second ? Mark::Done : std::exchange(open, Mark::Later)};
    });
}

QString nextStep(const Status& status)
{
    switch (status.state) {
    case State::Absent:
        return StepText::tr("Turn on WSL");
    case State::OldInbox:
        return StepText::tr("Update WSL");
    case State::NoDistribution:
    case State::OnlyWsl1:
        return status.toAdd.isEmpty() ? QString() : StepText::tr("Add %1").arg(status.toAdd);
    case State::FirstRun:
        return StepText::tr("Open %1").arg(status.chosen.value_or(Distribution()).name);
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
        openWindow(status, status.chosen->selector()); // it asks only when it is given no command
    }
    // The Store's package installs WSL itself only after wsl.exe has ended.
    const QDeadlineTimer patience(std::chrono::minutes(adds ? 0 : 2));
    for (;; task.pause(std::chrono::milliseconds(500))) {
        Status after = Status::read(status.chosen && !adds ? status.chosen->name : status.toAdd, status.host);
        if (after.state != status.state || status.state == State::FirstRun)
            return after;
        if (patience.hasExpired())
            throw Failure::of(makeFinding("wsl-feature-failed"));
    }
}

void turnOnInWindow(const Status& status)
{
    const QString shell = qEnvironmentVariable("ComSpec", "cmd.exe");
    if (!platform::openInOwnWindow(shell, QStringList{"/D", "/K", shownPath(status.program)} + toTurnOn()))
        throw failureIn(shell + " did not start");
}

} // namespace gearcheck::wsl
