#include "core/wsl/Link.h"

#include "core/base/JsonIo.h"
#include "core/system/Files.h"
#include "core/system/Locations.h"
#include "core/wsl/Answers.h"
#include "core/wsl/Program.h"

#include <QCoreApplication>

namespace gearcheck::wsl {
namespace {

struct LinkText {
    Q_DECLARE_TR_FUNCTIONS(LinkText)
};

constexpr int toolsAreMissing = 75; // as wsl.sh has it

// The archive's first entry is a file whose name is the digest of the rest.
QString toolsId()
{
    constexpr qint64 idLength = 16;
    QFile archive(locations::wslTools());
    if (!archive.open(QIODevice::ReadOnly))
        throw Failure(Cause::WslUnavailable, LinkText::tr("This copy of Gearcheck lacks its Linux tools."),
                      LinkText::tr("Reinstall Gearcheck."), shownPath(archive.fileName()));
    return QString::fromLatin1(archive.read(idLength));
}

QStringList throughScript(const Distribution& distribution, const QStringList& arguments)
{
    const QString script = QString::fromUtf8(readResource("scripts/wsl.sh"));
    return toRunIn(distribution, QStringList{"/bin/sh", "-c", script, "gearcheck", toolsId()} + arguments);
}

// False for a line that is not Gearcheck's. One of wsl.exe's in UTF-16 leaves a byte before the next.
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

Failure failureFrom(const Json& error, int exitCode)
{
    constexpr int badUsage = 2;
    Failure failure(error.value("cause", Cause::Unknown), error.value("message", QString()),
                    error.value("hint", QString()), error.value("details", QString()));
    failure.address = error.value("address", QString());
    failure.packageWithoutWheel = error.value("packageWithoutWheel", QString());
    failure.pythonThatFits = error.value("pythonThatFits", QString());
    failure.atProxy = error.value("atProxy", false);
    failure.usersInput = exitCode == badUsage;
    return failure;
}

} // namespace

Link::Link(const Status& status, std::chrono::seconds longestSilence)
    : m_status(status), m_distribution(status.chosen.value_or(Distribution())), m_longestSilence(longestSilence)
{
    // Before the first run everything would go to root's home.
    if (status.state != State::Ready)
        throw Failure::of(status.finding());
}

void Link::sendTools(const Task& task) const
{
    task.report({Step::Detect, LinkText::tr("Copying Gearcheck's tools into %1").arg(m_distribution.name)});
    requireRoom(m_distribution.folder, QFileInfo(locations::wslTools()).size());
    Command command = ownCommand(m_status, throughScript(m_distribution, {"unpack"}));
    command.inputFile = locations::wslTools();
    command.timeLimit = std::chrono::minutes(10);
    runOrFail(command, task);
}

Json Link::ask(Json request, const Task& task, std::chrono::seconds timeLimit) const
{
    task.report({Step::Detect, LinkText::tr("Starting %1").arg(m_distribution.name)});
    request["longestSilence"] = m_longestSilence.count();
    const QByteArray text = dumpJson(request);
    QByteArray others;
    Command command = ownCommand(m_status, throughScript(m_distribution, {"ask"}));
    command.request = QByteArray::number(text.size()) + '\n' + text;
    const bool changes = request.value("work", "") == "install";
    command.timeToStop = std::chrono::seconds(changes ? 300 : 2); // it may have thousands of files to put back
    command.timeLimit = timeLimit;
    bool hasBegun = false;
    command.onErrorLine = [&](const QByteArray& line) {
        if (passOn(line, task))
            hasBegun = true;
        else
            others += line;
    };
    Task quiet = task;
    quiet.onLog = nullptr; // the script would fill the log
    ProcessResult result = runProcess(command, quiet);
    // WSL says 1 in place of the script's status if that has ended while the request was on its way.
    const bool statusIsLost = result.end == ProcessResult::End::Exited && result.exitCode == 1 && !hasBegun &&
                              result.output.isEmpty() && !namesKnownError(decodeAnswer(others));
    if (result.exitCode == toolsAreMissing || statusIsLost) {
        sendTools(task);
        result = runProcess(command, quiet);
    }
    const Json answer = Json::parse(result.output.toStdString(), nullptr, false);
    if (!answer.is_object() && !changes)
        task.throwIfStopped();
    if (!answer.is_object())
        throw failureIn(decodeAnswer(result.output) + decodeAnswer(others) +
                        (result.end == ProcessResult::End::NotStarted ? result.errors : QString()));
    if (answer.contains("error"))
        throw failureFrom(answer.at("error"), result.exitCode);
    if (!answer.contains("answer"))
        throw Cancelled();
    return answer.at("answer");
}

void Link::openTerminal(const QString& environment, bool conda) const
{
    openWindow(m_status, throughScript(m_distribution, {"terminal", environment, conda ? "conda" : "venv"}));
}

} // namespace gearcheck::wsl
