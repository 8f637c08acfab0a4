#include "tests/support/Folders.h"

namespace gearcheck::tests {

QString sourcePath(const QString& relative)
{
    return relative.isEmpty() ? SOURCE_FOLDER : SOURCE_FOLDER "/" + relative;
}

QString linuxDoubles()
{
    return LINUX_DOUBLES;
}

} // namespace gearcheck::tests
