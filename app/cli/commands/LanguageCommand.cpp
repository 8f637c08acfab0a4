#include "app/cli/Commands.h"
#include "core/settings/Language.h"

namespace gearcheck::cli {
namespace {

ExitStatus runLanguage(const Context& context)
{
    const QStringList& words = context.operands;
    const QStringList codes = language::available() << "system";
    if (words.size() > 1 || (!words.isEmpty() && !codes.contains(words.first())))
        throw Failure::badInput(Text::tr("Gearcheck does not have that language."),
                                Text::tr("Name one of: %1.").arg(codes.join(", ")));
    if (!words.isEmpty())
        Settings::chooseLanguage(words.first() == "system" ? QString() : words.first());
    context.console.add({{"language", language::current()}, {"languages", language::available()}});
    context.console.say(language::nativeName(language::current()));
    return Fine;
}

} // namespace

CommandSpec languageCommand()
{
    return {.name = "language",
            .operands = "CODE",
            .summary = Text::tr("Show or choose the language; “system” follows the computer's."),
            .examples = {"language de"},
            .offline = true,
            .run = runLanguage};
}

} // namespace gearcheck::cli
