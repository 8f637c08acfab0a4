#pragma once

#include <QByteArray>
#include <QtEndian>

#include <stdexcept>

class QIODevice;

namespace gearcheck::binary {

// Thrown for a binary that is damaged or in an unknown format.
struct Malformed : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// A byte range in a file.
struct Span {
    quint64 offset = 0;
    quint64 size = 0;
};

// Bounds-checked reads of an untrusted file. It is never memory-mapped: that would crash if the file shrank, and keep
// Windows from deleting it.
class Reader {
public:
    explicit Reader(QIODevice& device);

    quint64 size() const { return m_size; }
    void check(Span span) const;
    QByteArray bytes(Span span);
    QByteArray bytesUpTo(Span span); // fewer where the file ends first
    QByteArray text(quint64 offset, quint64 longest = 1024);

private:
    QIODevice& m_device;
    quint64 m_size;
    // Limits the total read, so that a small file with cyclic tables cannot take long.
    quint64 m_budget;
};

template <class Number>
Number numberAt(QByteArrayView bytes, quint64 offset)
{
    const auto size = static_cast<quint64>(bytes.size());
    if (offset > size || size - offset < sizeof(Number))
        throw Malformed("a field lies outside its table");
    return qFromLittleEndian<Number>(bytes.data() + offset);
}

// The zero-terminated string at `offset`.
QByteArrayView textAt(QByteArrayView table, quint64 offset);

} // namespace gearcheck::binary
