#include "tests/support/Folders.h"

#include <QCoreApplication>
#include <QDir>

namespace gearcheck::tests {

QString sourcePath(const QString& relative)
{
    return QDir::cleanPath(QDir(QCoreApplication::applicationDirPath()).filePath(SOURCE_FOLDER "/" + relative));
}

QString linuxDoubles()
{
    return LINUX_DOUBLES;
}

} // namespace gearcheck::tests
