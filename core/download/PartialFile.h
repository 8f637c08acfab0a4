#pragma once

#include "core/platform/InstallPlatform.h"

#include <QFile>

#include <map>
#include <stop_token>

namespace gearcheck {

struct Task;

struct ByteRange {
    qint64 start = 0;
    qint64 end = 0; // the first byte past it; 0: the file's end
};

// An unfinished download on disk, with its running hash. A later run can resume it. Bytes that arrive ahead of a gap
// wait in pieces: files named by their offset, so that their lengths alone say what has arrived.
class PartialFile {
public:
    PartialFile(const QString& path, const QString& url, const std::stop_token& stop);

    static qint64 bytesAt(const QString& path); // with the pieces

    qint64 size() const { return m_size; } // up to the first gap
    qint64 bytesHeld() const;
    ByteRange gapFrom(qint64 offset) const;
    QString sha256() const { return m_hash.hex(); } // of size() bytes
    const QString& validator() const { return m_validator; }

    void restart(const QString& validator);
    void write(qint64 offset, QByteArrayView bytes);
    void moveTo(const QString& path, const Task& task);
    void discard();

private:
    struct Piece {
        std::unique_ptr<QFile> file;
        qint64 size = 0;
    };

    QString notesPath() const { return m_file.fileName() + ".json"; }
    Piece& openPiece(qint64 offset);
    void append(QByteArrayView bytes);
    void joinPieces();
    void removePieces();

    QFile m_file;
    QString m_url;
    QString m_validator;
    qint64 m_size = 0;
    platform::Sha256 m_hash;
    std::map<qint64, Piece> m_pieces; // by offset
};

QString sha256OfFile(const QString& path, const std::stop_token& stop = {}); // empty if it cannot be read

// Passes the rest of an open file to `take`, one chunk at a time.
void readInChunks(QFile& file, const std::stop_token& stop, const std::function<void(QByteArrayView)>& take);

} // namespace gearcheck
