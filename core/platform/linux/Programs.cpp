#include "core/platform/Files.h"
#include "core/platform/Platform.h"

#include <QDir>
#include <QRegularExpression>

namespace gearcheck::platform {
namespace {

QStringList fieldsOf(const QString& path)
{
    return QString::fromLocal8Bit(readFile(path).value_or(QByteArray())).split(QChar(0), Qt::SkipEmptyParts);
}

} // namespace

QList<RunningProgram> runningPrograms(const QRegularExpression& name)
{
    QList<RunningProgram> programs;
    for (const QString& process : subfolders("/proc", {"[0-9]*"})) {
        if (!readText(process + "/comm").contains(name))
            continue;
        programs << RunningProgram{fieldsOf(process + "/cmdline"), QFileInfo(process + "/cwd").symLinkTarget(),
                                   activeEnvironmentIn(fieldsOf(process + "/environ"))};
    }
    return programs;
}

} // namespace gearcheck::platform
