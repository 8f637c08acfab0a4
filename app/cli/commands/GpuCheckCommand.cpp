#include "app/cli/Commands.h"
#include "app/cli/TextOutput.h"
#include "core/check/GpuCheck.h"

namespace gearcheck::cli {
namespace {

ExitStatus runGpuCheck(const Context& context)
{
    const GpuCheck check = GpuCheck::run(context.settings, context.task);
    context.console.add(check);
    context.console.say(TextOutput::table(check.table()));
    return check.passed() ? Fine : FoundProblem;
}

} // namespace

CommandSpec gpuCheckCommand()
{
    return {.name = "gpu-check",
            .summary = Text::tr("Compare Gearcheck's detection and kernels with nvidia-smi and the GPU's limits."),
            .examples = {"gpu-check --json"},
            .offline = true,
            .run = runGpuCheck};
}

} // namespace gearcheck::cli
