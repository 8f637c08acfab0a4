#include "core/platform/linux/PciBus.h"

#include "core/platform/Files.h"

#include <QFileInfo>

namespace gearcheck::platform {

std::optional<QList<PciCard>> nvidiaCardsInSysfs(const QString& devicesFolder)
{
    constexpr int nvidiaVendor = 0x10de;
    constexpr int displayClass = 0x03; // the GPU's audio and USB functions have other classes
    if (!QFileInfo(devicesFolder).isReadable())
        return std::nullopt;
    QList<PciCard> cards;
    for (const QString& device : subfolders(devicesFolder)) {
        const auto number = [&](const char* name) {
            return readText(device + '/' + name).trimmed().toInt(nullptr, 16);
        };
        if (number("vendor") != nvidiaVendor || number("class") >> 16 != displayClass)
            continue;
        cards << PciCard{.address = QFileInfo(device).fileName(),
                         .deviceId = number("device"),
                         .boundDriver = QFileInfo(QFileInfo(device + "/driver").symLinkTarget()).fileName(),
                         .driverVersion = Version(readText(device + "/driver/module/version"))};
    }
    return cards;
}

bool hasOtherGraphics()
{
    return std::ranges::any_of(subfolders("/sys/bus/pci/devices"), [](const QString& device) {
        return readText(device + "/class").startsWith("0x03") &&
               QStringList{"0x8086", "0x1002"}.contains(readText(device + "/vendor").trimmed());
    });
}

std::optional<QList<PciCard>> nvidiaPciCards()
{
    // WSL shows a virtual adapter instead of the GPU, so there only the driver can tell.
    return hostOs() == Os::Wsl2 ? std::nullopt : nvidiaCardsInSysfs("/sys/bus/pci/devices");
}

} // namespace gearcheck::platform
