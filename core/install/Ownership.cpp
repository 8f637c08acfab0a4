#include "core/install/Ownership.h"

#include "core/base/Lists.h"
#include "core/download/PartialFile.h"
#include "core/system/Files.h"

#include <QSet>

namespace gearcheck {
namespace {

// pip and uv write RECORD last. An egg's files and its record come in no set order.
QDateTime timeOfRecord(const QString& path)
{
    constexpr int longestEggInstall = 60;
    if (path.endsWith(".egg-info"))
        return QFileInfo(path).lastModified().addSecs(longestEggInstall);
    return QFileInfo(path.endsWith(".json") ? path : path + "/RECORD").lastModified();
}

} // namespace

bool isByteCode(const QString& path)
{
    return path.section('/', -2, -2) == "__pycache__" && path.section('/', -1).contains(".pyc");
}

QString sha256OfFile(const QString& path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    platform::Sha256 hash;
    readInPieces(file, {}, [&](QByteArrayView bytes) { hash.add(bytes); });
    return hash.hex();
}

Ownership::Ownership(const QString& environment) : m_environment(environment)
{
    for (const QString& record : records::in(environment)) {
        const QList<records::File> files = records::filesOf(environment, record);
        for (const records::File& file : files)
            m_claims.insert(file.path, {m_records.size(), file.sha256});
        const QStringList names = records::distributionsIn(files) << records::packageOf(record);
        m_records << Record{record, names, timeOfRecord(environment + '/' + record)};
    }
}

QStringList Ownership::filesOnlyOf(const QStringList& leaving) const
{
    QSet<QString> leavingNames;
    for (const Record& record : m_records) {
        if (leaving.contains(record.path))
            leavingNames += QSet<QString>(record.names.begin(), record.names.end());
    }
    // conda's package has a record of pip's too, and conda's stays behind when pip replaces the package.
    const QList<bool> isOthers = mapped(m_records, [&](const Record& record) {
        return std::ranges::none_of(record.names, [&](const QString& name) { return leavingNames.contains(name); });
    });
    const QList<bool> isLeaving =
        mapped(m_records, [&](const Record& record) { return leaving.contains(record.path); });
    QSet<QString> files;
    QSet<QString> shared;
    for (auto claim = m_claims.begin(); claim != m_claims.end(); ++claim) {
        if (isLeaving[claim->record])
            files << claim.key();
        else if (isOthers[claim->record])
            shared << claim.key();
    }
    QStringList existing = keptWhere((files - shared).values(), [&](const QString& path) {
        const QFileInfo file(m_environment + '/' + path);
        return file.isFile() || isLink(file);
    });
    existing.sort();
    return existing;
}

bool Ownership::isAsInstalled(const QString& path) const
{
    constexpr qint64 largestAlwaysHashed = 1 << 20;
    const QFileInfo file(m_environment + '/' + path);
    if (isLink(file) || path.endsWith(".pyc") || !records::holding(path).isEmpty())
        return true;
    QString actual;
    return std::ranges::any_of(m_claims.values(path), [&](const Claim& claim) {
        const Record& record = m_records[claim.record];
        // conda writes the environment's path into files, and not every conda notes their hash afterwards.
        const bool timeWillDo =
            claim.sha256.isEmpty() || records::isCondas(record.path) || file.size() > largestAlwaysHashed;
        if (timeWillDo && file.lastModified() <= record.written)
            return true;
        if (actual.isEmpty() && !claim.sha256.isEmpty())
            actual = sha256OfFile(file.filePath());
        return !actual.isEmpty() && actual == claim.sha256;
    });
}

QStringList Ownership::edited(const QStringList& files) const
{
    return keptWhere(files, [&](const QString& path) { return m_claims.contains(path) && !isAsInstalled(path); });
}

} // namespace gearcheck
