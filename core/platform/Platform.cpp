#include "core/platform/Platform.h"

#include "core/util/JsonIo.h"

namespace gearcheck {

GEARCHECK_DEFINE_JSON_ENUM(Os, {Os::Linux, "linux"}, {Os::Windows, "windows"}, {Os::Wsl2, "wsl2"})

QString platform::activeEnvironmentIn(const QStringList& variables)
{
    for (const QString start : {"VIRTUAL_ENV=", "CONDA_PREFIX="}) {
        for (const QString& variable : variables) {
            if (variable.startsWith(start) && variable != start)
                return variable.mid(start.size());
        }
    }
    return {};
}

} // namespace gearcheck
