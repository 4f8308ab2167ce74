#include "core/image/image_writer.h"

#include "core/base/text.h"
#include "core/files/files.h"
#include "core/image/image_header.h"

#include <QBuffer>

#include <webp/encode.h>

namespace skinsmith {

namespace {

QByteArray encodeWebpWith(const WebPConfig& config, const QImage& image) {
    WebPPicture picture{};
    if (WebPPictureInit(&picture) == 0) {
        return {};
    }
    WebPMemoryWriter output{};
    WebPMemoryWriterInit(&output);
    const auto release = qScopeGuard([&] {
        WebPPictureFree(&picture);
        WebPMemoryWriterClear(&output);
    });
    const QImage straight = image.convertToFormat(QImage::Format_ARGB32);
    picture.use_argb = 1;
    picture.width = straight.width();
    picture.height = straight.height();
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = &output;
    if (straight.isNull() ||
        WebPPictureImportBGRA(&picture, straight.constBits(), static_cast<int>(straight.bytesPerLine())) ==
            0 ||
        WebPEncode(&config, &picture) == 0) {
        return {};
    }
    return {reinterpret_cast<const char*>(output.mem), static_cast<qsizetype>(output.size)};
}

} // namespace

QByteArray encodePng(const QImage& image) {
    // Qt would record the screen's resolution, and the window's file would differ from the CLI's.
    constexpr int dotsPerMetreAt96Dpi = 3780;
    QImage plain = image;
    plain.setDotsPerMeterX(dotsPerMetreAt96Dpi);
    plain.setDotsPerMeterY(dotsPerMetreAt96Dpi);
    QBuffer buffer;
    return plain.save(&buffer, "png") ? buffer.data() : QByteArray();
}

QByteArray encodeWebp(const QImage& image, WebpEffort effort) {
    WebPConfig config{};
    if (WebPConfigInit(&config) == 0) {
        return {};
    }
    config.lossless = 1;
    // A lower quality leaves drawn art half as large again. The next method takes a third longer to save 3%
    // at best.
    config.quality = 75;
    config.method = 3;
    if (effort == WebpEffort::Quick) {
        // On a painted stage this is ten times as fast, and 15% larger.
        config.quality = 25;
        config.method = 0;
    }
    config.exact = 1;
    return encodeWebpWith(config, image);
}

QByteArray encodeLossyWebp(const QImage& image, int quality) {
    WebPConfig config{};
    if (WebPConfigPreset(&config, WEBP_PRESET_DEFAULT, static_cast<float>(quality)) == 0) {
        return {};
    }
    config.method = 2;
    return encodeWebpWith(config, image);
}

QByteArray encodeFor(const QString& path, const QImage& image) {
    return formatByExtension(path) == ImageFormat::WebP ? encodeWebp(image) : encodePng(image);
}

Error notEncoded(const QString& path) {
    return errorIn(path, Tr::tr("Not written: the picture could not be encoded."));
}

Status writeImage(const QString& path, const QImage& image) {
    const QByteArray bytes = encodeFor(path, image);
    if (bytes.isEmpty()) {
        return notEncoded(path);
    }
    return writeFile(path, bytes);
}

} // namespace skinsmith
