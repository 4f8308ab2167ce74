#pragma once

#include "core/base/read_failure.h"

#include <QByteArray>
#include <QSysInfo>
#include <QtEndian>

#include <exception>
#include <utility>

namespace skinsmith {

/// Thrown within the reader of a binary file, and caught by readBinary(). Without a cause, the file is
/// damaged.
struct BinaryRefusal : std::exception {
    explicit BinaryRefusal(ReadFailure why = {}) : failure(std::move(why)) {}
    ReadFailure failure;
};

inline void requireSound(bool holds) {
    if (!holds) {
        throw BinaryRefusal();
    }
}

/// Runs `read`, so that it can be a plain list of what it expects.
template <typename Reader>
ReadResult<std::invoke_result_t<Reader>> readBinary(const QString& whenDamaged, const Reader& read) {
    try {
        return read();
    } catch (const BinaryRefusal& refusal) {
        return refusal.failure.cause.isEmpty() ? ReadFailure{.cause = whenDamaged} : refusal.failure;
    }
}

/// Never reads past its end.
template <QSysInfo::Endian Order>
class ByteReader {
public:
    explicit ByteReader(QByteArrayView bytes) : m_rest(bytes) {}

    QByteArrayView take(qint64 count) {
        requireSound(count >= 0 && count <= m_rest.size());
        return std::exchange(m_rest, m_rest.sliced(count)).first(count);
    }
    ByteReader part(qint64 count) { return ByteReader(take(count)); }
    int byte() { return static_cast<uchar>(take(1)[0]); }
    int word() { return number<quint16>(); }
    int signedWord() { return number<qint16>(); }
    qint64 dword() { return number<quint32>(); }
    qint64 signedDword() { return number<qint32>(); }
    QByteArrayView rest() const { return m_rest; }

private:
    template <typename Number>
    Number number() {
        const char* bytes = take(sizeof(Number)).data();
        return Order == QSysInfo::BigEndian ? qFromBigEndian<Number>(bytes)
                                            : qFromLittleEndian<Number>(bytes);
    }

    QByteArrayView m_rest;
};

using BigEndianReader = ByteReader<QSysInfo::BigEndian>;
using LittleEndianReader = ByteReader<QSysInfo::LittleEndian>;

/// The first `size` bytes of a zlib stream, which must have as many.
QByteArray inflatedBytes(QByteArrayView packed, qint64 size);

} // namespace skinsmith
