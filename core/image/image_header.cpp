#include "core/image/image_header.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QtEndian>

#include <webp/decode.h>

namespace skinsmith {
namespace {

ImageHeader pngHeader(const QByteArray& bytes) {
    constexpr qsizetype signatureSize = 8;
    constexpr qsizetype chunkOverhead = 12;
    ImageHeader header{.format = ImageFormat::Png, .truncated = true};
    if (bytes.size() >= 24 && bytes.sliced(12, 4) == "IHDR") {
        header.width = qFromBigEndian<quint32>(bytes.constData() + 16);
        header.height = qFromBigEndian<quint32>(bytes.constData() + 20);
    }
    qint64 offset = signatureSize;
    while (header.truncated && offset + chunkOverhead <= bytes.size()) {
        const QByteArrayView type = QByteArrayView(bytes).sliced(offset + 4, 4);
        header.animated = header.animated || type == QByteArrayView("acTL");
        header.truncated = type != QByteArrayView("IEND");
        offset += chunkOverhead + qFromBigEndian<quint32>(bytes.constData() + offset);
    }
    return header;
}

ImageHeader webpHeader(const QByteArray& bytes) {
    constexpr int losslessFormat = 2;
    const qint64 declaredSize = qint64{8} + qFromLittleEndian<quint32>(bytes.constData() + 4);
    ImageHeader header{.format = ImageFormat::WebP, .truncated = declaredSize > bytes.size()};
    WebPBitstreamFeatures features{};
    if (WebPGetFeatures(reinterpret_cast<const uint8_t*>(bytes.constData()), bytes.size(), &features) ==
        VP8_STATUS_OK) {
        header.width = features.width;
        header.height = features.height;
        header.animated = features.has_animation != 0;
        header.lossy = !header.animated && features.format != losslessFormat;
    } else if (bytes.size() >= 30 && bytes.sliced(12, 4) == "VP8X") {
        // libwebp gives no size for a canvas past its own limits.
        header.width = (qFromLittleEndian<quint32>(bytes.constData() + 23) >> 8) + 1;
        header.height = (qFromLittleEndian<quint32>(bytes.constData() + 26) >> 8) + 1;
    }
    return header;
}

ImageHeader headerThroughQt(QByteArray bytes, ImageFormat format) {
    QBuffer buffer(&bytes);
    const QImageReader reader(&buffer, nameOf(format, imageFormatNames).toLatin1());
    const QSize size = reader.size().expandedTo({0, 0});
    const bool isJpeg = format == ImageFormat::Jpeg;
    return {.format = format,
            .width = size.width(),
            .height = size.height(),
            .animated = reader.imageCount() > 1,
            .lossy = isJpeg,
            .truncated = isJpeg && bytes.lastIndexOf("\xff\xd9") <= bytes.lastIndexOf("\xff\xda")};
}

} // namespace

QString displayName(ImageFormat format) {
    return format == ImageFormat::WebP ? "WebP" : nameOf(format, imageFormatNames).toUpper();
}

std::optional<ImageFormat> formatByExtension(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    return suffix == "jpg" ? ImageFormat::Jpeg : valueNamed(suffix, imageFormatNames);
}

std::optional<ImageHeader> readImageHeader(const QByteArray& bytes) {
    if (bytes.startsWith("\x89PNG\r\n\x1a\n")) {
        return pngHeader(bytes);
    }
    if (bytes.size() >= 12 && bytes.startsWith("RIFF") && bytes.sliced(8, 4) == "WEBP") {
        return webpHeader(bytes);
    }
    if (bytes.startsWith("\xff\xd8\xff")) {
        return headerThroughQt(bytes, ImageFormat::Jpeg);
    }
    if (bytes.startsWith("GIF87a") || bytes.startsWith("GIF89a")) {
        return headerThroughQt(bytes, ImageFormat::Gif);
    }
    if (bytes.size() >= 26 && bytes.startsWith("BM") && bytes.sliced(6, 4) == QByteArray(4, '\0')) {
        return headerThroughQt(bytes, ImageFormat::Bmp);
    }
    return std::nullopt;
}

} // namespace skinsmith
