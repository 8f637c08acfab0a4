#include "app/cli/Commands.h"
#include "core/download/Cache.h"
#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/setup/EnvironmentActions.h"

namespace gearcheck::cli {
namespace {

ExitStatus runCache(const Context& context)
{
    const QStringList& words = context.operands;
    if (words == QStringList{"clear"}) {
        const qint64 freed = clearCache();
        context.console.add({{"freedBytes", freed}});
        //: %1: a size
        context.console.say(Text::tr("That freed %1.").arg(Units::bytes(freed)));
    } else if (words.value(0) == "move" && words.size() <= 2) {
        Settings::moveCache(words.value(1));
    } else if (!words.isEmpty()) {
        throw Failure::badInput(Text::tr("That is not something that cache does."),
                                Text::tr("Use cache, cache clear or cache move FOLDER."));
    }
    const cache::Usage usage = cache::usage();
    context.console.add({{"path", locations::cache()}, {"bytes", usage.bytes}, {"freeableBytes", usage.freeable}});
    context.console.say(
        //: %1: a folder; %2: a size
        Text::tr("The cache in %1 holds %2.").arg(shownPath(locations::cache()), Units::bytes(usage.bytes)));
    if (usage.freeable < usage.bytes)
        context.console.say(usage.freeableText());
    return Fine;
}

} // namespace

CommandSpec cacheCommand()
{
    return {.name = "cache",
            .operands = "…",
            .summary = Text::tr("Show the download cache's size and folder; or clear, or move FOLDER."),
            .examples = {"cache clear"},
            .offline = true,
            .run = runCache};
}

} // namespace gearcheck::cli
