#pragma once

#include <QString>

namespace gearcheck {

struct RemoteFile {
    QString url;
    QString fileName;
    QString sha256;    // empty: its index gives none
    qint64 size = 0;   // 0: not known
    QString localCopy; // if set, read instead of the URL
};

} // namespace gearcheck
