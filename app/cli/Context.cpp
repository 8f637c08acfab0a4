#include "app/cli/Context.h"

#include "core/environments/Discovery.h"
#include "core/environments/EnvironmentReader.h"
#include "core/platform/Files.h"
#include "core/platform/Platform.h"

namespace gearcheck::cli {

QString Context::namedEnvironment() const
{
    if (!parser.isSet("env"))
        throw Failure::badInput(Text::tr("No environment was named."), Text::tr("Add --env with its folder."));
    // An application's folder stands for its Python.
    const QString folder = parser.value("env");
    const auto application = folder.isEmpty() || Location::parse(folder).inWsl() || isPythonPrefix(absolutePath(folder))
                                 ? std::nullopt
                                 : applicationAt(folder);
    return application ? application->path : folder;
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
