#include "core/download/PartialFile.h"

#include "core/platform/Files.h"
#include "core/platform/StoredFile.h"
#include "core/util/JsonIo.h"
#include "core/util/Task.h"
#include "core/util/Text.h"

#include <QFileInfo>

namespace gearcheck {

constexpr int notesFormat = 1;

void readInChunks(QFile& file, const std::stop_token& stop, const std::function<void(QByteArrayView)>& take)
{
    QByteArray piece(1 << 20, Qt::Uninitialized);
    for (qint64 count = 0; (count = file.read(piece.data(), piece.size())) > 0;) {
        if (stop.stop_requested())
            throw Cancelled();
        take({piece.constData(), count});
    }
}

PartialFile::PartialFile(const QString& path, const QString& url, const std::stop_token& stop)
    : m_file(path), m_url(withoutCredentials(url))
{
    makeFolder(QFileInfo(path).path());
    if (!m_file.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        throw writeFailure(path, m_file.errorString());
    readInChunks(m_file, stop, [this](QByteArrayView bytes) { m_hash.add(bytes); });
    m_size = m_file.pos();
    // Unreadable notes only lose the validator. A validator from another mirror is ignored.
    attempt([&] {
        readStoredFile(notesPath(), notesFormat, [&](const Json& notes) {
            if (notes.at("url").get<QString>() == m_url)
                notes.at("validator").get_to(m_validator);
        });
        return true;
    });
}

void PartialFile::restart(const QString& validator)
{
    if (!m_file.resize(0) || !m_file.seek(0))
        throw writeFailure(m_file.fileName(), m_file.errorString());
    m_size = 0;
    m_hash = {};
    m_validator = validator;
    writeScratchFile(notesPath(), dumpJson({{"format", notesFormat}, {"url", m_url}, {"validator", validator}}));
}

void PartialFile::append(QByteArrayView bytes)
{
    if (m_file.write(bytes.data(), bytes.size()) != bytes.size())
        throw writeFailure(m_file.fileName(), m_file.errorString());
    m_hash.add(bytes);
    m_size += bytes.size();
}

void PartialFile::moveTo(const QString& path, const Task& task)
{
    m_file.close();
    makeFolder(QFileInfo(path).path());
    moveNewFile(m_file.fileName(), path, task);
    QFile::remove(notesPath());
}

void PartialFile::discard()
{
    QFile::remove(notesPath());
    m_file.remove();
}

} // namespace gearcheck
