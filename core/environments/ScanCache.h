#pragma once

#include "core/util/JsonIo.h"

#include <QStringList>

namespace gearcheck {

// Caches what was read from one environment's binaries, for as long as those files are unchanged.
class ScanCache {
public:
    explicit ScanCache(const QString& environment);

    // `read` must depend only on the files. It returns no value if a file is unreadable, and that is not cached.
    template <class Value, class Read>
    std::optional<Value> remembered(const QString& key, const QStringList& files, const Read& read)
    {
        const QString stamp = stampOf(files);
        if (const Json* known = find(key, stamp))
            return known->get<Value>();
        const std::optional<Value> value = read();
        if (value && !stamp.isEmpty())
            keep(key, stamp, *value);
        return value;
    }

    void save() const; // keeps only the entries that were used

private:
    static QString stampOf(const QStringList& files);
    const Json* find(const QString& key, const QString& stamp);
    void keep(const QString& key, const QString& stamp, const Json& value);

    QString m_file;
    Json m_earlier = Json::object();
    Json m_used = Json::object();
};

} // namespace gearcheck
