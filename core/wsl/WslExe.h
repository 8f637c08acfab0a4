#pragma once

#include "core/platform/Process.h"
#include "core/wsl/Status.h"

// Starts wsl.exe, which parses its raw command line itself and takes a quoted option for a shell command.
namespace gearcheck::wsl {

Command ownCommand(const Status& status, const QStringList& arguments);
// The arguments that run a program without a shell, in the user's Linux home.
QStringList argumentsToRunIn(const Distribution& distribution, const QStringList& programAndArguments);

// Runs the command and returns its output. Throws the Failure that the output describes.
QString runOrFail(Command command, const Task& task);

void openWindow(const Status& status, const QStringList& arguments);
// Checks free space on the Windows drive of `folder`. Linux sees a 1 TB disk, which is a file that grows on that drive.
void requireRoom(const QString& folder, qint64 bytes);

QStringList runningDistributions(const Status& status, const Task& task); // boots no distribution

} // namespace gearcheck::wsl
