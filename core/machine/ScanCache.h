#pragma once

#include "core/base/JsonIo.h"

#include <QStringList>

namespace gearcheck {

// What was read from one environment's binaries, kept for as long as those files stay the same.
class ScanCache {
public:
    explicit ScanCache(const QString& environment);

    // `read` may depend on nothing but the files. It gives no value if one could not be read, and that is not kept.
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

    void save() const; // only what was asked for

private:
    static QString stampOf(const QStringList& files);
    const Json* find(const QString& key, const QString& stamp);
    void keep(const QString& key, const QString& stamp, const Json& value);

    QString m_file;
    Json m_earlier = Json::object();
    Json m_used = Json::object();
};

} // namespace gearcheck
