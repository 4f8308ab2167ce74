#include "core/image/stored_image.h"

#include "core/files/file_set.h"
#include "core/image/image_reader.h"
#include "core/image/image_writer.h"
#include "core/image/svg_part.h"

namespace skinsmith {

StoredImage::StoredImage(QImage pixels) {
    m_data->pixels = std::move(pixels);
}

StoredImage::StoredImage(QByteArray encoded) {
    m_data->startedEncoded = true;
    m_data->encoded = std::move(encoded);
}

const QImage& StoredImage::pixels() const {
    if (m_data->startedEncoded) {
        std::call_once(m_data->converted, [this] {
            const ReadResult<DecodedImage> image = decodeImage(m_data->encoded);
            m_data->pixels = image ? image->pixels : renderSvgPart(m_data->encoded);
        });
    }
    return m_data->pixels;
}

const QByteArray& StoredImage::encoded() const {
    if (!m_data->startedEncoded) {
        // A fresh copy has none of the text or colour profile that the original may carry.
        std::call_once(m_data->converted, [this] {
            const QImage& image = m_data->pixels;
            m_data->encoded = encodePng(QImage(image.constBits(), image.width(), image.height(),
                                               image.bytesPerLine(), image.format()));
        });
    }
    return m_data->encoded;
}

bool StoredImage::operator==(const StoredImage& other) const {
    if (sharesDataWith(other)) {
        return true;
    }
    const bool hasSameBytes =
        m_data->startedEncoded && other.m_data->startedEncoded && encoded() == other.encoded();
    return hasSameBytes || pixels() == other.pixels();
}

qsizetype StoredImage::bytes() const {
    return m_data->startedEncoded ? m_data->encoded.size() : m_data->pixels.sizeInBytes();
}

const QString& StoredImage::fingerprint() const {
    constexpr int digits = 24;
    std::call_once(m_data->hashed, [this] { m_data->fingerprint = sha256Of(encoded()).left(digits); });
    return m_data->fingerprint;
}

} // namespace skinsmith
