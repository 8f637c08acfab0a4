#include "core/transaction/Ownership.h"

#include "core/download/PartialFile.h"
#include "core/platform/Files.h"
#include "core/util/Lists.h"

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

Ownership::Ownership(const QString& environment) : m_environment(environment)
{
    for (const QString& record : distinfo::listInstalled(environment)) {
        const QList<distinfo::File> files = distinfo::filesOf(environment, record);
        for (const distinfo::File& file : files)
            m_claims.insert(file.path, {m_records.size(), file.sha256});
        const QStringList names = distinfo::distributionsIn(files) << distinfo::packageOf(record);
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
    // A conda package also has a pip record, and the conda record stays behind when pip replaces the package.
    const QList<bool> isOthers = transformed(m_records, [&](const Record& record) {
        return std::ranges::none_of(record.names, [&](const QString& name) { return leavingNames.contains(name); });
    });
    const QList<bool> isLeaving =
        transformed(m_records, [&](const Record& record) { return leaving.contains(record.path); });
    QSet<QString> files;
    QSet<QString> shared;
    for (auto claim = m_claims.begin(); claim != m_claims.end(); ++claim) {
        if (isLeaving[claim->record])
            files << claim.key();
        else if (isOthers[claim->record])
            shared << claim.key();
    }
    QStringList existing = filtered((files - shared).values(), [&](const QString& path) {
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
    if (isLink(file) || path.endsWith(".pyc") || !distinfo::holding(path).isEmpty())
        return true;
    QString actual;
    return std::ranges::any_of(m_claims.values(path), [&](const Claim& claim) {
        const Record& record = m_records[claim.record];
        // conda writes the environment's path into files, and not every conda notes their hash afterwards.
        const bool timeWillDo =
            claim.sha256.isEmpty() || distinfo::isCondaRecord(record.path) || file.size() > largestAlwaysHashed;
        if (timeWillDo && file.lastModified() <= record.written)
            return true;
        if (actual.isEmpty() && !claim.sha256.isEmpty())
            actual = sha256OfFile(file.filePath());
        return !actual.isEmpty() && actual == claim.sha256;
    });
}

QStringList Ownership::edited(const QStringList& files) const
{
    return filtered(files, [&](const QString& path) { return m_claims.contains(path) && !isAsInstalled(path); });
}

} // namespace gearcheck
