#include "app/cli/Context.h"

#include "core/platform/Platform.h"

namespace gearcheck::cli {

QString Context::namedEnvironment() const
{
    if (!parser.isSet("env"))
        throw Failure::badInput(Text::tr("No environment was named."), Text::tr("Add --env with its folder."));
    return parser.value("env");
}

bool Context::canAsk() const
{
    return !parser.isSet("json") && platform::isInteractive();
}

void Context::confirm(const QString& question) const
{
    if (!parser.isSet("yes") && !console.confirm(question, task.stop))
        throw Cancelled();
}

} // namespace gearcheck::cli
