#include "core/platform/Platform.h"

#include <QFile>

namespace gearcheck::platform {

bool openWithoutLocking(QFile& file)
{
    return file.open(QIODevice::ReadOnly);
}

bool isPlaceholder(const QString& /*path*/)
{
    return false;
}

} // namespace gearcheck::platform
