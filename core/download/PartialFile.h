#pragma once

#include "core/platform/InstallPlatform.h"

#include <QFile>

#include <stop_token>

namespace gearcheck {

struct Task;

// An unfinished download on disk, with its running hash. A later run can resume it.
class PartialFile {
public:
    PartialFile(const QString& path, const QString& url, const std::stop_token& stop);

    qint64 size() const { return m_size; }
    QString sha256() const { return m_hash.hex(); }
    const QString& validator() const { return m_validator; }

    void restart(const QString& validator);
    void append(QByteArrayView bytes);
    void moveTo(const QString& path, const Task& task);
    void discard();

private:
    QString notesPath() const { return m_file.fileName() + ".json"; }

    QFile m_file;
    QString m_url;
    QString m_validator;
    qint64 m_size = 0;
    platform::Sha256 m_hash;
};

// Passes the rest of an open file to `take`, one chunk at a time.
void readInChunks(QFile& file, const std::stop_token& stop, const std::function<void(QByteArrayView)>& take);

} // namespace gearcheck
