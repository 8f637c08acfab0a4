#include "app/cli/Commands.h"
#include "core/compile/Toolchain.h"
#include "core/download/Cache.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"

namespace gearcheck::cli {
namespace {

ExitStatus runCache(const Context& context)
{
    const QStringList& words = context.operands;
    if (words == QStringList{"clear"}) {
        toolchain::clearCacheAndUnused();
    } else if (words.value(0) == "move" && words.size() <= 2) {
        Settings::moveCache(words.value(1));
    } else if (!words.isEmpty()) {
        throw Failure::badInput(Text::tr("That is not something that cache does."),
                                Text::tr("Use cache, cache clear or cache move FOLDER."));
    }
    const qint64 size = cache::size();
    context.console.add({{"path", locations::cache()}, {"bytes", size}});
    context.console.say(Text::tr("The cache in %1 holds %2.").arg(shownPath(locations::cache()), Units::bytes(size)));
    return Fine;
}

} // namespace

CommandSpec cacheCommand()
{
    return {.name = "cache",
            .operands = "…",
            .summary = Text::tr("Show the downloads' size and place; or clear, or move FOLDER."),
            .examples = {"cache clear"},
            .offline = true,
            .run = runCache};
}

} // namespace gearcheck::cli
