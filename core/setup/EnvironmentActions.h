#pragma once

#include "core/machine/Environment.h"
#include "core/plan/Exports.h"
#include "core/settings/Settings.h"
#include "core/smoke/TestRun.h"

// Ways to use and look after an installed environment. None of these writes into a project.
namespace gearcheck {

Shell usualShellOf(const Environment& environment); // sh, or on Windows the Command Prompt
QString activationCommand(const Environment& environment, Shell shell);
QString startCommand(const ImportProof& project, Shell shell); // empty if none is known

// These throw a Failure that says what to do instead.
void openTerminalIn(const Environment& environment, const QString& folder = {});
void openInVsCode(const Environment& environment, const QString& folder); // with its Python selected

bool unpin(const QString& environment, const Settings& settings, const Task& task); // false: it had no pins
QList<Environment> madeOnAnyHost(const Settings& settings, const Task& task);       // boots no distribution
// Also deletes the compilers and restore points that no environment needs. Returns the bytes that this has freed.
qint64 clearCache();

} // namespace gearcheck
