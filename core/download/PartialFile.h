#pragma once

#include "core/system/InstallPlatform.h"

#include <QFile>

#include <stop_token>

namespace gearcheck {

struct Task;

// The bytes of a download so far, with their running hash. They outlast the process.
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

// Hands the rest of an open file to `take`, a piece at a time.
void readInPieces(QFile& file, const std::stop_token& stop, const std::function<void(QByteArrayView)>& take);

} // namespace gearcheck
