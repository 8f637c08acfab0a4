#include "app/cli/Upkeep.h"

#include "core/base/JsonIo.h"
#include "core/base/Text.h"
#include "core/download/Cache.h"
#include "core/install/Connection.h"
#include "core/install/PipPins.h"
#include "core/install/Undo.h"
#include "core/machine/Environments.h"
#include "core/system/Files.h"
#include "core/system/Locations.h"

#include <QCommandLineParser>

namespace gearcheck::cli {

ExitStatus Upkeep::undo()
{
    // Someone who undoes again after a crash means that same change, not the one before it.
    if (console().hasRecovered(absolutePath(namedEnvironment()))) {
        console().add({{"undone", true}});
        return Fine;
    }
    const Undo reviewed = reviewUndo(namedEnvironment());
    console().add(reviewed);
    console().say(reviewed.consequences().join('\n'));
    if (const QStringList lost = reviewed.allThatIsLost(); !lost.isEmpty())
        console().say(tr("All that would be lost:") + "\n  " + lost.join("\n  "));
    if (parser().isSet("dry-run"))
        return Fine;
    if (!parser().isSet("yes") && !canAsk())
        throw Failure::badInput(tr("There is no terminal on which to ask before undoing."),
                                tr("Add --yes to undo, or --dry-run to see what it would do."));
    if (!parser().isSet("yes") && !console().confirm(reviewed.question(), task().stop))
        throw Cancelled();
    gearcheck::undo(reviewed, task());
    console().add({{"undone", true}});
    console().say(tr("Undone."));
    return Fine;
}

ExitStatus Upkeep::unpin()
{
    const bool removed = unpinPip(requireEnvironment(namedEnvironment()));
    console().add({{"unpinned", removed}});
    console().say(removed ? tr("pip may now change everything in this environment.")
                          : tr("Gearcheck was not holding this environment's pip."));
    return Fine;
}

ExitStatus Upkeep::cache()
{
    const QStringList words = parser().positionalArguments().mid(1);
    if (words == QStringList{"clear"})
        cache::clear();
    else if (words.value(0) == "move" && words.size() <= 2)
        Settings::moveCache(words.value(1));
    else if (!words.isEmpty())
        throw Failure::badInput(tr("That is not something that cache does."),
                                tr("Use cache, cache clear or cache move FOLDER."));
    const qint64 size = cache::size();
    console().add({{"path", locations::cache()}, {"bytes", size}});
    console().say(tr("The cache in %1 holds %2.").arg(shownPath(locations::cache()), Units::bytes(size)));
    return Fine;
}

ExitStatus Upkeep::connection()
{
    const ConnectionTest test = testConnection(settings().sources, task());
    console().add(test);
    console().say(test.text());
    return test.passed() ? Fine : FoundProblem;
}

} // namespace gearcheck::cli
