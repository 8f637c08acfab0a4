#include "core/platform/Process.h"

#include "core/platform/Files.h"
#include "core/platform/Platform.h"
#include "core/util/JsonIo.h"
#include "core/util/LogFile.h"
#include "core/util/Text.h"

#include <QDeadlineTimer>
#include <QProcess>

namespace gearcheck {
namespace {

using LineTaker = std::function<void(const QByteArray&)>;

// Collects one of a child's streams and passes it on a whole line at a time.
class StreamReader {
public:
    explicit StreamReader(LineTaker take) : m_take(std::move(take)) {}

    void add(const QByteArray& bytes, bool last)
    {
        constexpr qsizetype mostKept = 64 << 20;
        if (m_bytes.size() < mostKept)
            m_bytes += bytes;
        while (m_take && m_passed < m_bytes.size()) {
            const qsizetype lineEnd = m_bytes.indexOf('\n', m_passed);
            if (lineEnd < 0 && !last)
                return;
            const qsizetype start = std::exchange(m_passed, lineEnd < 0 ? m_bytes.size() : lineEnd + 1);
            m_take(m_bytes.mid(start, m_passed - start));
        }
    }

    const QByteArray& bytes() const { return m_bytes; }

private:
    LineTaker m_take;
    QByteArray m_bytes;
    qsizetype m_passed = 0;
};

class ChildsInput {
public:
    ChildsInput(QProcess& process, const Command& command)
        : m_process(process), m_open(!command.request.isEmpty()), m_timeToStop(command.timeToStop)
    {
        if (m_open)
            process.write(command.request);
        else
            process.closeWriteChannel();
    }

    // Returns true once a stop was requested and the child has to be killed.
    bool pollInput(bool stopRequested)
    {
        if (m_open && stopRequested) {
            m_open = false;
            m_process.closeWriteChannel();
            m_due.setRemainingTime(m_timeToStop);
        } else if (m_open && m_due.hasExpired()) {
            m_process.write("\n");
            m_due.setRemainingTime(std::chrono::seconds(1));
        }
        return stopRequested && m_due.hasExpired();
    }

private:
    QProcess& m_process;
    bool m_open;
    std::chrono::seconds m_timeToStop;
    QDeadlineTimer m_due{0};
};

// The error code is the same in every language, and is formatted as uv formats it.
ProcessResult notStarted(const Command& command, const QString& words, int number)
{
    const QString reason = number == 0 ? words : QString("%1 (os error %2)").arg(words, QString::number(number));
    logFile::write("It did not start: " + reason);
    return {ProcessResult::End::NotStarted, -1, {}, shownPath(command.program) + ": " + reason};
}

} // namespace

Json ProcessResult::mergedReport() const
{
    Json report = Json::object();
    for (const QByteArray& line : output.split('\n')) {
        if (const Json parsed = Json::parse(line.toStdString(), nullptr, false); parsed.is_object())
            report.update(parsed);
    }
    return report;
}

ProcessResult runProcess(const Command& command, const Task& task)
{
    task.throwIfStopped();
    task.log("> " + shownPath(command.program) + ' ' + command.arguments.join(' '));

    QProcess process;
    process.setProcessEnvironment(command.environment);
    process.setWorkingDirectory(command.workingFolder);
    if (!command.inputFile.isEmpty())
        process.setStandardInputFile(command.inputFile);
    platform::ChildGuard guard(process, command.lowPriority);
    process.start(command.program, command.arguments);
    if (!process.waitForStarted())
        return notStarted(command, process.errorString(), platform::ChildGuard::startError(process.errorString()));
    guard.childStarted();
    ChildsInput input(process, command);

    const auto deadline =
        command.timeLimit.count() > 0 ? QDeadlineTimer(command.timeLimit) : QDeadlineTimer(QDeadlineTimer::Forever);
    QByteArray unlogged; // the lines of one poll make one log entry
    const LineTaker log = [&](const QByteArray& line) { unlogged += line; };
    StreamReader output(command.logOutput ? log : command.onOutputLine);
    StreamReader errors(command.onErrorLine ? command.onErrorLine : log);
    bool killed = false;
    for (bool ended = false; !ended;) {
        killed = input.pollInput(task.stop.stop_requested()) || deadline.hasExpired();
        if (killed)
            guard.killAll();
        process.waitForFinished(killed ? 5000 : 50);
        ended = killed || process.state() == QProcess::NotRunning;
        output.add(process.readAllStandardOutput(), ended);
        errors.add(process.readAllStandardError(), ended);
        if (!unlogged.isEmpty())
            task.log(decodeText(std::exchange(unlogged, {})));
    }
    if (killed || process.exitStatus() == QProcess::CrashExit || process.exitCode() != 0)
        logFile::write(
            QString("%1 ended with status %2%3")
                .arg(shownPath(command.program), QString::number(process.exitCode()), killed ? ", killed" : ""));
    if (command.request.isEmpty())
        task.throwIfStopped();

    // Windows' loader ends a program with this status if a policy refuses one of its libraries.
    constexpr unsigned libraryRefused = 0xC0E90002;
    constexpr int refusedByPolicy = 4551;
    if (static_cast<unsigned>(process.exitCode()) == libraryRefused)
        return notStarted(command, "0xC0E90002", refusedByPolicy);

    ProcessResult result{ProcessResult::End::Exited, process.exitCode(), output.bytes(), decodeText(errors.bytes())};
    if (killed)
        result.end = ProcessResult::End::TimedOut;
    else if (process.exitStatus() == QProcess::CrashExit)
        result.end = ProcessResult::End::Crashed;
    return result;
}

} // namespace gearcheck
