#include "core/transaction/Backup.h"

#include "core/download/PartialFile.h"
#include "core/platform/Files.h"
#include "core/transaction/Ownership.h"
#include "core/util/Task.h"

#include <QSet>

namespace gearcheck {
namespace {

void findOverwrittenFiles(const QString& stage, const QString& environment, const QString& folder,
                          const QSet<QString>& outgoing, QStringList& found)
{
    for (const QFileInfo& entry : entriesOf(stage + '/' + folder)) {
        const QString path = folder + entry.fileName();
        const QFileInfo there(environment + '/' + path);
        if (!there.exists() || outgoing.contains(path) || path == "conda-meta")
            continue;
        if (isRealFolder(entry) && there.isDir())
            findOverwrittenFiles(stage, environment, path + '/', outgoing, found);
        else if (isRealFolder(there))
            walkFiles(there.filePath(),
                      [&](const QFileInfo& file) { found << file.filePath().mid(environment.size() + 1); });
        else if (there.size() != entry.size() || sha256OfFile(there.filePath()) != sha256OfFile(entry.filePath()))
            found << path;
    }
}

} // namespace

void stageBackups(const QString& stage, const QString& environment, const QStringList& outgoing,
                  const QStringList& edited)
{
    const QSet<QString> leaving(outgoing.begin(), outgoing.end());
    QStringList files;
    findOverwrittenFiles(stage, environment, {}, leaving, files);
    files.removeIf([&](const QString& path) { return leaving.contains(path) || isByteCode(path); });
    for (const QString& path : files + edited) {
        QFile original(environment + '/' + path);
        if (!QFileInfo(original).isFile())
            continue;
        const QString first = QString(backupFolderName) + '/' + path;
        QString name = first;
        for (int number = 2; QFileInfo::exists(environment + '/' + name); ++number)
            name = first + '.' + QString::number(number);
        makeFolder(QFileInfo(stage + '/' + name).path());
        if (!original.copy(stage + '/' + name))
            throw writeFailure(environment + '/' + name, original.errorString());
    }
}

} // namespace gearcheck
