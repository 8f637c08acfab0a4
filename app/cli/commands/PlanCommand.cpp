#include "app/cli/Commands.h"
#include "app/cli/CommonOptions.h"
#include "app/cli/SessionOutput.h"
#include "core/environments/EnvironmentReader.h"
#include "core/plan/Exports.h"
#include "core/platform/Files.h"

namespace gearcheck::cli {
namespace {

ExitStatus runPlan(const Context& context)
{
    SetupRequest wanted = requestFrom(context, context.operands, true);
    const Machine planned = machineToPlanFor(context);
    const QString path = context.parser.isSet("env") ? context.namedEnvironment() : QString();
    if (const Environment* saved = savedEnvironment(planned, path))
        wanted = requestForTarget(wanted, {.path = saved->path, .existing = *saved});
    else if (!path.isEmpty() && !isAbsentOrEmpty(absolutePath(path)))
        wanted = requestForTarget(wanted, {.path = absolutePath(path), .existing = requireEnvironment(path)});
    const Plan chosen = planSetup(wanted, planned);
    if (!context.parser.isSet("export") || chosen.route == Route::None)
        return showPlan(context, chosen);
    const QString text = exported(chosen, context.parser.value("export"),
                                  {context.settings.sources.indexUrl, context.settings.sources.channel});
    context.console.add(chosen);
    context.console.add({{"export", text}});
    context.console.say(text);
    return Fine;
}

} // namespace

CommandSpec planCommand()
{
    return {.name = "plan",
            .operands = "SPEC…",
            .summary = Text::tr("Choose versions that run on this computer. Works offline."),
            .options = Options{{"export", Text::tr("Print it as sh, cmd, powershell, requirements or environment."),
                                "FORMAT"}} +
                       requestOptions() + environmentOption(),
            .examples = {R"(plan "torch<2.8" --gpu "GTX 1060" --driver 581.57 --os windows)",
                         "plan jax --export requirements"},
            .offline = true,
            .run = runPlan};
}

} // namespace gearcheck::cli
