#pragma once

#include "core/packages/DistInfo.h"

#include <QDateTime>
#include <QMultiHash>

namespace gearcheck {

// Which packages claim each file of an environment, and whether it is still what they installed. Paths are relative.
class Ownership {
public:
    explicit Ownership(const QString& environment);

    // The files that exist and that these records list, without those that another package lists too.
    QStringList filesOnlyOf(const QStringList& leaving) const;
    // The files that match none of the records that list them.
    QStringList edited(const QStringList& files) const;

private:
    struct Record {
        QString path;
        QStringList names; // of its package, for conda and for pip
        QDateTime written;
    };
    struct Claim {
        qsizetype record = 0;
        QString sha256;
    };

    bool isAsInstalled(const QString& path) const;

    QString m_environment;
    QList<Record> m_records;
    QMultiHash<QString, Claim> m_claims;
};

bool isByteCode(const QString& path);

} // namespace gearcheck
