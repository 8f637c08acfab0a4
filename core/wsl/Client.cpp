#include "core/wsl/Client.h"

#include <QUrl>

#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/settings/Language.h"
#include "core/util/JsonIo.h"
#include "core/util/Location.h"
#include "core/util/Text.h"
#include "core/wsl/CachedDistribution.h"
#include "core/wsl/WslErrors.h"
#include "core/wsl/WslExe.h"

namespace gearcheck::wsl {
namespace {

constexpr int toolsAreMissing = 75; // must match wsl.sh

// The archive's first entry is a file whose name is the digest of the rest.
QString toolsId()
{
    constexpr qint64 idLength = 16;
    QFile archive(locations::wslTools());
    if (!archive.open(QIODevice::ReadOnly))
        throw Failure(Cause::WslUnavailable, Text::tr("This copy of Gearcheck lacks its Linux tools."),
                      Text::tr("Reinstall Gearcheck."), shownPath(archive.fileName()));
    return QString::fromLatin1(archive.read(idLength));
}

QStringList throughScript(const Distribution& distribution, const QStringList& arguments)
{
    const QString script = QString::fromUtf8(readResource("scripts/wsl.sh"));
    return argumentsToRunIn(distribution, QStringList{"/bin/sh", "-c", script, "gearcheck", toolsId()} + arguments);
}

// False for a line that is not Gearcheck's. A UTF-16 line from wsl.exe leaves a zero byte before the next line.
bool passOn(const QByteArray& line, const Task& task)
{
    const Json event = Json::parse(line.mid(line.startsWith('\0') ? 1 : 0).toStdString(), nullptr, false);
    if (!event.is_object() || !event.contains("event"))
        return false;
    if (event.at("event") == "log")
        task.log(event.value("text", QString()));
    else
        task.report({event.value("step", Step::Detect), event.value("label", QString()), event.value("done", qint64(0)),
                     event.value("total", qint64(0)), event.value("bytesPerSecond", qint64(0))});
    return true;
}

} // namespace

Client::Client(const Status& status, std::chrono::seconds longestSilence)
    : m_status(status), m_distribution(status.chosen.value_or(Distribution())), m_longestSilence(longestSilence)
{
    // Before the distribution's first run, everything would go to root's home.
    if (status.state != State::Ready)
        throw status.finding().asFailure();
}

void Client::sendTools(const Task& task) const
{
    task.report({Step::Detect, Text::tr("Copying Gearcheck's tools into %1").arg(m_distribution.name)});
    requireRoom(m_distribution.folder, QFileInfo(locations::wslTools()).size());
    Command command = ownCommand(m_status, throughScript(m_distribution, {"unpack"}));
    command.inputFile = locations::wslTools();
    command.timeLimit = std::chrono::minutes(10);
    runOrFail(command, task);
}

Json Client::ask(const QString& work, Json request, const Settings& settings, const Task& task) const
{
    //: %1: a WSL distribution
    task.report({Step::Detect, Text::tr("Starting %1").arg(m_distribution.name)});
    request.update({{"work", work},
                    {"driverSeconds", settings.driverSeconds},
                    {"language", language::current()},
                    {"longestSilence", m_longestSilence.count()}});
    const QByteArray text = dumpJson(request);
    QByteArray others;
    Command command = ownCommand(m_status, throughScript(m_distribution, {"ask"}));
    command.request = QByteArray::number(text.size()) + '\n' + text;
    const bool changes = work == "install" || work == "act";
    command.timeToStop = std::chrono::seconds(changes ? 300 : 2); // it may have thousands of files to put back
    // A distribution has a minute to boot. The other work shows progress, and may take hours.
    if (work == "check")
        command.timeLimit = std::chrono::seconds(90) + settings.driverTimeLimit();
    bool hasBegun = false;
    command.onErrorLine = [&](const QByteArray& line) {
        if (passOn(line, task))
            hasBegun = true;
        else
            others += line;
    };
    Task quiet = task;
    quiet.onLog = nullptr; // keeps the script out of the progress log
    ProcessResult result = runProcess(command, quiet);
    // WSL returns 1 instead of the script's status if the script ended while the request was being sent.
    const bool statusIsLost = result.end == ProcessResult::End::Exited && result.exitCode == 1 && !hasBegun &&
                              result.output.isEmpty() && !namesKnownError(decodeOutput(others));
    if (result.exitCode == toolsAreMissing || statusIsLost) {
        sendTools(task);
        result = runProcess(command, quiet);
    }
    const Json answer = Json::parse(result.output.toStdString(), nullptr, false);
    if (!answer.is_object() && !changes)
        task.throwIfStopped();
    if (!answer.is_object())
        throw parseWslError(decodeOutput(result.output) + decodeOutput(others) +
                            (result.end == ProcessResult::End::NotStarted ? result.errors : QString()));
    if (answer.contains("error")) {
        constexpr int badUsage = 2;
        Failure failure = Failure::fromJson(answer.at("error"));
        failure.usersInput = result.exitCode == badUsage;
        throw Failure(failure);
    }
    if (!answer.contains("answer"))
        throw Cancelled();
    return answer.at("answer");
}

QString Client::locate(const QString& path) const
{
    return path.isEmpty() ? path : Location{m_distribution.name, path}.text();
}

Findings Client::locate(Findings findings) const
{
    for (Finding& finding : findings)
        finding.subject.env = locate(finding.subject.env);
    return findings;
}

void Client::openVsCode() const
{
    const QString& name = m_distribution.name;
    const QString folder = "vscode-remote://wsl+" + QUrl::toPercentEncoding(name) +
                           QUrl::toPercentEncoding(CachedDistribution::of(name).home, "/");
    if (!platform::openInOwnWindow(platform::vsCode(), {"--folder-uri", folder}))
        throw Failure::unexpected(platform::vsCode() + " did not start");
}

void Client::openTerminal(const QString& environment, bool conda, const QString& folder) const
{
    QStringList arguments{"terminal", environment, conda ? "conda" : "venv"};
    if (!folder.isEmpty())
        arguments << folder;
    openWindow(m_status, throughScript(m_distribution, arguments));
}

} // namespace gearcheck::wsl
