#include "core/download/PartialFile.h"

#include "core/platform/Files.h"
#include "core/platform/StoredFile.h"
#include "core/util/JsonIo.h"
#include "core/util/Task.h"
#include "core/util/Text.h"

#include <QFileInfo>

namespace gearcheck {
namespace {

constexpr int notesFormat = 1;

QStringList piecesOf(const QString& path)
{
    const QFileInfo file(path);
    return filesIn(file.path(), {file.fileName() + ".at-*"});
}

void writeAll(QFile& file, QByteArrayView bytes)
{
    if (file.write(bytes.data(), bytes.size()) != bytes.size())
        throw writeFailure(file.fileName(), file.errorString());
}

} // namespace

void readInChunks(QFile& file, const std::stop_token& stop, const std::function<void(QByteArrayView)>& take)
{
    QByteArray piece(std::clamp<qint64>(file.size(), 4096, 1 << 20), Qt::Uninitialized);
    for (qint64 count = 0; (count = file.read(piece.data(), piece.size())) > 0;) {
        if (stop.stop_requested())
            throw Cancelled();
        take({piece.constData(), count});
    }
}

QString sha256OfFile(const QString& path, const std::stop_token& stop)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return {};
    platform::Sha256 hash;
    readInChunks(file, stop, [&](QByteArrayView bytes) { hash.add(bytes); });
    return hash.hex();
}

PartialFile::PartialFile(const QString& path, const QString& url, const std::stop_token& stop)
    : m_file(path), m_url(withoutCredentials(url))
{
    makeFolder(QFileInfo(path).path());
    if (!m_file.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        throw writeFailure(path, m_file.errorString());
    readInChunks(m_file, stop, [this](QByteArrayView bytes) { m_hash.add(bytes); });
    m_size = m_file.pos();
    for (const QString& piece : piecesOf(path))
        openPiece(piece.section('-', -1).toLongLong());
    joinPieces();
    if (!QFileInfo::exists(notesPath()))
        return;
    // Unreadable notes only lose the validator. A validator from another mirror is ignored.
    attempt([&] {
        readStoredFile(notesPath(), notesFormat, [&](const Json& notes) {
            if (notes.at("url").get<QString>() == m_url)
                notes.at("validator").get_to(m_validator);
        });
        return true;
    });
}

qint64 PartialFile::bytesAt(const QString& path)
{
    qint64 bytes = QFileInfo(path).size();
    for (const QString& file : piecesOf(path))
        bytes += QFileInfo(file).size();
    return bytes;
}

qint64 PartialFile::bytesHeld() const
{
    qint64 bytes = m_size;
    for (const auto& [offset, piece] : m_pieces)
        bytes += piece.size;
    return bytes;
}

ByteRange PartialFile::gapFrom(qint64 offset) const
{
    offset = std::max(offset, m_size);
    for (const auto& [start, piece] : m_pieces) {
        if (start > offset)
            return {offset, start};
        offset = std::max(offset, start + piece.size);
    }
    return {offset};
}

PartialFile::Piece& PartialFile::openPiece(qint64 offset)
{
    auto file = std::make_unique<QFile>(m_file.fileName() + ".at-" + QString::number(offset));
    if (!file->open(QIODevice::ReadWrite | QIODevice::Append | QIODevice::Unbuffered))
        throw writeFailure(file->fileName(), file->errorString());
    const qint64 size = file->size();
    return m_pieces[offset] = {std::move(file), size};
}

void PartialFile::joinPieces()
{
    while (!m_pieces.empty() && m_pieces.begin()->first <= m_size) {
        auto& [start, piece] = *m_pieces.begin();
        if (start + piece.size > m_size && piece.file->seek(m_size - start))
            readInChunks(*piece.file, {}, [this](QByteArrayView bytes) { append(bytes); });
        piece.file->remove();
        m_pieces.erase(m_pieces.begin());
    }
}

void PartialFile::removePieces()
{
    for (const auto& [offset, piece] : std::exchange(m_pieces, {})) {
        piece.file->close();
        removeFile(piece.file->fileName());
    }
}

void PartialFile::restart(const QString& validator)
{
    removePieces();
    if (!m_file.resize(0) || !m_file.seek(0))
        throw writeFailure(m_file.fileName(), m_file.errorString());
    m_size = 0;
    m_hash = {};
    m_validator = validator;
    writeScratchFile(notesPath(), dumpJson({{"format", notesFormat}, {"url", m_url}, {"validator", validator}}));
}

void PartialFile::write(qint64 offset, QByteArrayView bytes)
{
    if (offset <= m_size) {
        append(bytes.sliced(std::min<qint64>(m_size - offset, bytes.size())));
        joinPieces();
        return;
    }
    const auto endsHere = [&](const auto& entry) { return entry.first + entry.second.size == offset; };
    const auto found = std::ranges::find_if(m_pieces, endsHere);
    Piece& piece = found == m_pieces.end() ? openPiece(offset) : found->second;
    writeAll(*piece.file, bytes);
    piece.size += bytes.size();
}

void PartialFile::append(QByteArrayView bytes)
{
    writeAll(m_file, bytes);
    m_hash.add(bytes);
    m_size += bytes.size();
}

void PartialFile::moveTo(const QString& path, const Task& task)
{
    removePieces();
    m_file.close();
    makeFolder(QFileInfo(path).path());
    moveNewFile(m_file.fileName(), path, task);
    QFile::remove(notesPath());
}

void PartialFile::discard()
{
    removePieces();
    QFile::remove(notesPath());
    m_file.remove();
}

} // namespace gearcheck
