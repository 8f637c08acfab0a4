#include "app/cli/ActionOutput.h"
#include "app/cli/Commands.h"
#include "app/cli/CommonOptions.h"
#include "core/platform/Files.h"

namespace gearcheck::cli {
namespace {

ExitStatus runUndo(const Context& context)
{
    // Someone who undoes again after a crash means that same change, not the one before it.
    const QString environment = context.namedEnvironment();
    return showAndCarryOut(context,
                           context.console.hasRecovered(absolutePath(environment))
                               ? finishedUndo()
                               : reviewAction({Action::Kind::Undo, environment}, context.settings, context.task));
}

} // namespace

CommandSpec undoCommand()
{
    return {.name = "undo",
            .summary = Text::tr(
                "Take back Gearcheck's last change of an environment; run again, the one before. Works offline."),
            .options = confirmationOptions() + environmentOption(),
            .examples = {"undo --env ~/envs/thesis"},
            .offline = true,
            .run = runUndo};
}

} // namespace gearcheck::cli
