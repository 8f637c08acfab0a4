#include "app/gpu/Kernel.h"
#include "app/gpu/Probe.h"
#include "core/platform/Platform.h"

#include <QByteArrayList>

#include <iostream>

// NOLINTNEXTLINE(bugprone-exception-escape): the parent reports any abrupt end of this helper
int main(int argc, char** argv)
{
    gearcheck::platform::crashQuietly();
    const QByteArrayList arguments(argv + 1, argv + argc);
    bool isNumber = false;
    const int number = arguments.value(1).toInt(&isNumber);
    if (arguments == QByteArrayList{"probe"}) {
        gearcheck::gpu::probe();
    } else if (arguments == QByteArrayList{"processor"}) {
        gearcheck::gpu::measureProcessor();
    } else if (arguments.size() == 2 && arguments[0] == "test") {
        gearcheck::gpu::runKernel(arguments[1]);
    } else if (arguments.size() == 2 && arguments[0] == "watch" && isNumber) {
        gearcheck::gpu::watch(number);
    } else {
        std::cerr << "Gearcheck's helper: gearcheck-gpu probe | processor | test PCI-ADDRESS|UUID | watch SECONDS\n";
        return 2;
    }
    return 0;
}
