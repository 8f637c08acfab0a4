#include "app/cli/ActionOutput.h"

#include "app/cli/TextOutput.h"

namespace gearcheck::cli {

ExitStatus showAndCarryOut(const Context& context, const ReviewedAction& reviewed)
{
    if (!reviewed.question.isEmpty()) {
        context.console.add(reviewed.fields);
        context.console.say(reviewed.consequences.join('\n') + TextOutput::of(reviewed.findings));
        if (!reviewed.allThatIsLost.isEmpty())
            context.console.say(Text::tr("The whole list:") + "\n  " + reviewed.allThatIsLost.join("\n  "));
        if (context.parser.isSet("dry-run"))
            return Fine;
        if (!context.parser.isSet("yes") && !context.canAsk())
            throw Failure::badInput(Text::tr("There is no terminal on which to ask before this change."),
                                    Text::tr("Add --yes to make it, or --dry-run to see what it would do."));
        context.confirm(reviewed.question);
    }
    const ActionResult result = reviewed.carryOut(context.task);
    context.console.add(result.fields);
    context.console.say(result.text);
    return Fine;
}

} // namespace gearcheck::cli
