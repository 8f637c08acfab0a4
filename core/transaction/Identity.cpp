#include "core/transaction/Identity.h"

#include "core/platform/Files.h"
#include "core/platform/InstallPlatform.h"
#include "core/util/Task.h"

#include <QDateTime>
#include <QRandomGenerator>
#include <QTimeZone>

namespace gearcheck {

QString identityOf(const QString& environment)
{
    const QFileInfo marker(environment + '/' + identityFileName);
    return marker.isFile() ? QString::number(marker.lastModified().toSecsSinceEpoch()) : QString();
}

// The timestamp is an even second, which FAT can store, and recent, so that cleaners of old files leave it.
QString newIdentity()
{
    constexpr int week = 7 * 24 * 3600;
    return QString::number((QDateTime::currentSecsSinceEpoch() - QRandomGenerator::global()->bounded(week)) / 2 * 2);
}

void giveIdentity(const QString& environment, const QString& identity, const QString& workFolder)
{
    QFile marker(workFolder + '/' + identityFileName);
    writeScratchFile(marker.fileName(), "Gearcheck knows this environment by this file's time. Undo needs it.\n");
    if (!marker.open(QIODevice::ReadWrite) ||
        !marker.setFileTime(QDateTime::fromSecsSinceEpoch(identity.toLongLong(), QTimeZone::utc()),
                            QFile::FileModificationTime))
        throw writeFailure(environment, marker.errorString());
    marker.close();
    platform::flushFiles(workFolder, {marker.fileName()});
    makeFolder(environment);
    moveFile(marker.fileName(), environment + '/' + identityFileName);
    platform::flushFolder(environment);
}

} // namespace gearcheck
