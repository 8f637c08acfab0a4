#include <iostream>

#include "app/cli/CommandLine.h"
#include "core/platform/Platform.h"
#include "core/settings/Startup.h"

using namespace gearcheck;

// NOLINTNEXTLINE(bugprone-exception-escape): attempt() catches all but a failure to print the answer
int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    startUp();
    const std::stop_source interruption;
    platform::onInterrupt([interruption] { interruption.request_stop(); });

    return cli::run(QCoreApplication::arguments(), std::cout, std::cerr, interruption.get_token());
}
