#include "core/platform/WslPlatform.h"

#include <QProcess>
#include <QStandardPaths>

namespace gearcheck::platform {

WslSystem wslSystem()
{
    return {};
}

void markRestartPending() {}

void reopenAtNextLogOn(const QString& /*program*/, const QString& /*option*/) {}

bool restartComputer()
{
    return false;
}

bool openInOwnWindow(const QString& program, const QStringList& arguments)
{
    return QProcess::startDetached(program, arguments);
}

QByteArray trustedCertificates()
{
    return {};
}

QString vsCode()
{
    return QStandardPaths::findExecutable("code");
}

} // namespace gearcheck::platform
