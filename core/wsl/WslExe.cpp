#include "core/wsl/WslExe.h"

#include "core/lockfile/DiskSpace.h"
#include "core/util/Text.h"
#include "core/wsl/WslErrors.h"

namespace gearcheck::wsl {

Command ownCommand(const Status& status, const QStringList& arguments)
{
    Command command{.program = status.program, .arguments = arguments, .logOutput = false};
    command.environment.insert("WSL_UTF8", "1");
    return command;
}

QStringList argumentsToRunIn(const Distribution& distribution, const QStringList& programAndArguments)
{
    return distribution.selector() + QStringList{"--cd", "~", "--exec"} + programAndArguments;
}

QString runOrFail(Command command, const Task& task)
{
    QByteArray warnings;
    command.onErrorLine = [&](const QByteArray& line) { warnings += line; };
    const ProcessResult result = runProcess(command, task);
    const QString printed = decodeOutput(result.output);
    const QString said =
        result.end == ProcessResult::End::NotStarted ? result.errors : printed + decodeOutput(warnings);
    for (const QString& line : splitLines(said))
        task.log(line);
    if (!result.succeeded())
        throw parseWslError(said);
    return printed;
}

void openWindow(const Status& status, const QStringList& arguments)
{
    if (!platform::openInOwnWindow(status.program, arguments))
        throw parseWslError(status.program + " did not start");
}

void requireRoom(const QString& folder, qint64 bytes)
{
    try {
        checkDiskSpace({{folder, bytes}});
    } catch (Failure& failure) {
        failure.hint = makeFinding("wsl-disk-full").fix(); // no other folder would help
        throw;
    }
}

QStringList runningDistributions(const Status& status, const Task& task)
{
    Command command = ownCommand(status, {"--list", "--running", "--quiet"});
    command.timeLimit = std::chrono::seconds(5);
    // wsl.exe fails if no distribution is running.
    const ProcessResult result = runProcess(command, {task.stop});
    return result.succeeded() ? splitLines(decodeOutput(result.output)) : QStringList();
}

} // namespace gearcheck::wsl
