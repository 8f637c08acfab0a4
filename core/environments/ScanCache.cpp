#include "core/environments/ScanCache.h"

#include "core/platform/Files.h"
#include "core/platform/Locations.h"
#include "core/util/Task.h"

#include <QCryptographicHash>
#include <QDateTime>

namespace gearcheck {
namespace {

QString digestOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(16).toHex();
}

// Raise the version number here whenever a code change alters what a scan finds.
QString checksumOf(const Json& entries)
{
    return digestOf("1 " GEARCHECK_VERSION + dumpJson(entries));
}

} // namespace

ScanCache::ScanCache(const QString& environment)
    : m_file(locations::cache() + "/scans/" + digestOf(environment.toUtf8()) + ".json")
{
    const auto sound = attempt([&] {
        const Json stored = parseJson(readFile(m_file).value_or("{}"));
        const Json entries = stored.value("entries", Json::object());
        return stored.value("seal", QString()) == checksumOf(entries) ? entries : Json::object();
    });
    if (const auto* entries = std::get_if<Json>(&sound))
        m_earlier = *entries;
}

// Empty while a file is so new that a second change might not alter its timestamps.
QString ScanCache::stampOf(const QStringList& files)
{
    constexpr qint64 clockTick = 50;
    QByteArray identities;
    for (const QString& path : files) {
        const QFileInfo file(path);
        const qint64 written = file.lastModified().toMSecsSinceEpoch();
        const qint64 changed = file.metadataChangeTime().toMSecsSinceEpoch();
        if (qAbs(QDateTime::currentMSecsSinceEpoch() - std::max(written, changed)) < clockTick)
            return {};
        identities += QString("%1 %2 %3 ").arg(file.size()).arg(written).arg(changed).toUtf8() + path.toUtf8() + '\0';
    }
    return digestOf(identities);
}

const Json* ScanCache::find(const QString& key, const QString& stamp)
{
    const auto found = m_earlier.find(key.toStdString());
    if (found == m_earlier.end() || found->value("stamp", QString()) != stamp)
        return nullptr;
    m_used[key.toStdString()] = *found;
    return &found->at("value");
}

void ScanCache::keep(const QString& key, const QString& stamp, const Json& value)
{
    m_used[key.toStdString()] = {{"stamp", stamp}, {"value", value}};
}

// A cache that cannot be written only costs time.
void ScanCache::save() const
{
    if (m_used != m_earlier)
        attempt([&] { writeFile(m_file, dumpJson({{"seal", checksumOf(m_used)}, {"entries", m_used}})); });
}

} // namespace gearcheck
