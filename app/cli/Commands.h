#pragma once

#include "app/cli/Context.h"

namespace gearcheck::cli {

// Each command is defined in its own file in commands/.
CommandSpec checkCommand();
CommandSpec planCommand();
CommandSpec installCommand();
CommandSpec bundleCommand();
CommandSpec wslCommand();
CommandSpec fixCommand();
CommandSpec undoCommand();
CommandSpec restoreCommand();
CommandSpec unpinCommand();
CommandSpec testCommand();
CommandSpec listCommand();
CommandSpec removeCommand();
CommandSpec activateCommand();
CommandSpec jupyterCommand();
CommandSpec languageCommand();
CommandSpec recheckCommand();
CommandSpec historyCommand();
CommandSpec logOnCommand();
CommandSpec gpuCheckCommand();
CommandSpec explainCommand();
CommandSpec inspectCommand();
CommandSpec reportCommand();
CommandSpec connectionCommand();
CommandSpec cacheCommand();
CommandSpec catalogCommand();
CommandSpec snapshotCommand();

// All commands, in the order that --help lists them.
inline QList<CommandSpec> allCommands()
{
    return {checkCommand(),   planCommand(),    installCommand(),    bundleCommand(),   wslCommand(),
            fixCommand(),     undoCommand(),    restoreCommand(),    unpinCommand(),    testCommand(),
            listCommand(),    removeCommand(),  activateCommand(),   jupyterCommand(),  languageCommand(),
            recheckCommand(), historyCommand(), logOnCommand(),      gpuCheckCommand(), explainCommand(),
            inspectCommand(), reportCommand(),  connectionCommand(), cacheCommand(),    catalogCommand(),
            snapshotCommand()};
}

} // namespace gearcheck::cli
