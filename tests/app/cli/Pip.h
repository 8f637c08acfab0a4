#pragma once

#include "core/platform/Files.h"
#include "core/util/Location.h"
#include "tests/app/cli/Cli.h"
#include "tests/support/WslDouble.h"

namespace gearcheck::tests {

// Changes an environment, here or in WSL, behind Gearcheck's back. Its own pip is a double, so its base Python's does
// it.
inline bool pipInstalls(const QString& environment, const QString& requirement, const QString& index)
{
    const Location place = Location::parse(environment);
    const QStringList install{"-m",          "pip",       "--python",       place.path,
                              "install",     "--no-deps", "--no-cache-dir", "--index-url",
                              server(index), requirement};
    const QString inLinux = "/.local/share/gearcheck/pythons/3.11/bin/python";
    Command command =
        place.inWsl() ? Command{wslDouble::host().program,
                                QStringList{"-d", place.distribution, "--exec", wslDouble::home() + inLinux} + install}
                      : Command{platform::interpreterIn(locations::pythons() + "/3.11", true), install};
    command.environment.insert("PYTHONUTF8", "1");
    const ProcessResult result = runProcess(command, {});
    if (!result.succeeded())
        qWarning() << result.output << result.errors;
    return result.succeeded();
}

} // namespace gearcheck::tests
