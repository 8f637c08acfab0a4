#include "app/cli/Commands.h"
#include "app/cli/TextOutput.h"
#include "core/platform/Files.h"

namespace gearcheck::cli {
namespace {

ExitStatus runInspect(const Context& context)
{
    if (context.operands.size() != 1)
        throw Failure::badInput(Text::tr("inspect takes one file."), Text::tr("Name a .so, .dll or .pyd file."));
    const binary::Inspection inspection = binary::inspectFile(absolutePath(context.operands.first()));
    context.console.add(inspection);
    context.console.say(TextOutput::of(inspection));
    return Fine;
}

} // namespace

CommandSpec inspectCommand()
{
    return {.name = "inspect",
            .operands = "FILE",
            .summary = Text::tr("List the GPU architectures and needed libraries of a .so, .dll or .pyd."),
            .examples = {"inspect libtorch_cuda.so"},
            .offline = true,
            .run = runInspect};
}

} // namespace gearcheck::cli
