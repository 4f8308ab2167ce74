#include "core/files/byte_reader.h"

#include <zlib.h>

namespace skinsmith {

QByteArray inflatedBytes(QByteArrayView packed, qint64 size) {
    QByteArray bytes(size, 0);
    auto length = static_cast<uLongf>(size);
    const int status =
        uncompress(reinterpret_cast<Bytef*>(bytes.data()), &length,
                   reinterpret_cast<const Bytef*>(packed.data()), static_cast<uLong>(packed.size()));
    requireSound((status == Z_OK || status == Z_BUF_ERROR) && std::cmp_equal(length, size));
    return bytes;
}

} // namespace skinsmith
