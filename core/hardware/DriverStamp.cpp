#include "core/hardware/DriverStamp.h"

#include "core/loader/Loader.h"
#include "core/platform/Platform.h"

#include <QDateTime>
#include <QFileInfo>

namespace gearcheck {

QString driverStamp(const Task& task)
{
    QStringList parts;
    for (const platform::PciCard& card : platform::nvidiaPciCards().value_or(QList<platform::PciCard>()))
        parts << card.address << QString::number(card.deviceId) << card.boundDriver << card.driverVersion.text()
              << card.problem;
    const SearchPaths paths = SearchPaths::ofThisProcess({}, task);
    Loader loader(paths, {});
    loader.open(paths.windows ? "nvcuda.dll" : "libcuda.so.1");
    if (const QFileInfo library(loader.choices().last().path); library.exists())
        parts << library.canonicalFilePath() << QString::number(library.size())
              << QString::number(library.lastModified().toMSecsSinceEpoch());
    return parts.join(' ');
}

} // namespace gearcheck
