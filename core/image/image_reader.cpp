#include "core/image/image_reader.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/image/colour_space.h"
#include "core/image/orientation.h"
#include "core/image/pixels.h"
#include "core/image/png_decoder.h"

#include <QBuffer>
#include <QImageReader>

#include <webp/decode.h>
#include <webp/demux.h>

#include <memory>

namespace skinsmith {
namespace {

static_assert(Q_BYTE_ORDER == Q_LITTLE_ENDIAN, "the decoders' BGRA is Qt's ARGB32 only in this byte order");

QImage decodeStillWebp(const WebPData& data, QSize size, const RowListener& listener) {
    QImage image = allocateImage(size);
    const std::unique_ptr<WebPIDecoder, decltype(&WebPIDelete)> decoder(
        WebPINewRGB(MODE_BGRA, image.bits(), image.sizeInBytes(), static_cast<int>(image.bytesPerLine())),
        WebPIDelete);
    // The decoder stops where its data ends, so it is shown a little more each time.
    const size_t piece = listener ? std::max<size_t>(data.size / 40, 4096) : data.size;
    VP8StatusCode status = decoder ? VP8_STATUS_SUSPENDED : VP8_STATUS_OUT_OF_MEMORY;
    for (size_t shown = 0; status == VP8_STATUS_SUSPENDED && shown < data.size;) {
        shown = std::min(shown + piece, data.size);
        status = WebPIUpdate(decoder.get(), data.bytes, shown);
        if (int rows = 0;
            listener && WebPIDecGetRGB(decoder.get(), &rows, nullptr, nullptr, nullptr) != nullptr) {
            listener(image, rows);
        }
    }
    return status == VP8_STATUS_OK ? image : QImage();
}

QImage decodeFirstWebpFrame(const WebPData& data, QSize size) {
    WebPAnimDecoderOptions options{};
    WebPAnimDecoderOptionsInit(&options);
    options.color_mode = MODE_BGRA;
    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(
        WebPAnimDecoderNew(&data, &options), WebPAnimDecoderDelete);
    uint8_t* canvas = nullptr;
    int timestamp = 0;
    if (!decoder || WebPAnimDecoderGetNext(decoder.get(), &canvas, &timestamp) == 0) {
        return {};
    }
    return QImage(canvas, size.width(), size.height(), QImage::Format_ARGB32).copy();
}

QImage decodeThroughQt(QByteArray bytes, ImageFormat format) {
    // Our own limits have been checked; Qt's lower one would read as a damaged file.
    [[maybe_unused]] static const bool limitLifted = (QImageReader::setAllocationLimit(0), true);
    QBuffer buffer(&bytes);
    QImage image = QImageReader(&buffer, nameOf(format, imageFormatNames).toLatin1()).read();
    image.convertTo(QImage::Format_ARGB32);
    // A fresh copy has none of the file's comments, which Qt would write into every picture made from it.
    return QImage(image.constBits(), image.width(), image.height(), image.bytesPerLine(), image.format())
        .copy();
}

QImage decodePixels(const QByteArray& bytes, const ImageHeader& header, const RowListener& listener) {
    if (header.width <= 0 || header.height <= 0) {
        return {};
    }
    const QSize size(static_cast<int>(header.width), static_cast<int>(header.height));
    if (header.format != ImageFormat::WebP) {
        return header.format == ImageFormat::Png ? decodePng(bytes, size)
                                                 : decodeThroughQt(bytes, header.format);
    }
    const WebPData data{reinterpret_cast<const uint8_t*>(bytes.constData()),
                        static_cast<size_t>(bytes.size())};
    return header.animated ? decodeFirstWebpFrame(data, size) : decodeStillWebp(data, size, listener);
}

QString notAnImageCause(const QByteArray& bytes) {
    const QByteArray start = bytes.left(256).trimmed().toLower();
    if (start.startsWith("<!doctype html") || start.startsWith("<html")) {
        return Tr::tr("This is a web page, not an image. Download the raw file instead.");
    }
    if (bytes.mid(4, 4) == "ftyp" || bytes.startsWith("\x1a\x45\xdf\xa3")) {
        return Tr::tr("This is a video, or an image in a video’s format. Import a video by itself; save "
                      "an image as PNG or WebP.");
    }
    return Tr::tr("This is not an image that Skinsmith reads. Save it as PNG or WebP.");
}

} // namespace

ReadResult<DecodedImage> decodeImage(const QByteArray& bytes, const RowListener& listener) {
    const std::optional<ImageHeader> header = readImageHeader(bytes);
    if (!header) {
        return ReadFailure{.cause = notAnImageCause(bytes)};
    }
    if (std::max(header->width, header->height) > limits::imageSide ||
        header->width * header->height > limits::imagePixels) {
        return ReadFailure{
            ReadFailure::Kind::TooLarge,
            formatText(Tr::tr("Its header declares %1×%2 pixels; the limit is %3 a side and %4 megapixels."),
                       header->width, header->height, limits::imageSide, limits::imagePixels / 1'000'000)};
    }
    if (header->truncated) {
        return ReadFailure{.cause =
                               formatText(Tr::tr("The %1 file is truncated: it breaks off after %2 bytes. "
                                                 "Download or export it again."),
                                          displayName(header->format), bytes.size())};
    }
    QImage pixels = decodePixels(bytes, *header, listener);
    if (pixels.isNull()) {
        return ReadFailure{
            .cause = formatText(Tr::tr("The %1 data is damaged and does not decode. Export it again."),
                                displayName(header->format))};
    }
    return DecodedImage{*header, std::move(pixels)};
}

ReadResult<DecodedImage> readImageFile(const QString& path, const RowListener& listener) {
    const ReadResult<QByteArray> bytes = readFile(path, limits::fileBytes);
    if (!bytes) {
        return bytes.error();
    }
    return decodeImage(*bytes, listener);
}

ReadResult<QImage> decodeRawArt(const QByteArray& bytes) {
    const ReadResult<DecodedImage> image = decodeImage(bytes);
    if (!image) {
        return image.error();
    }
    return uprighted(inSrgb(image->pixels, colourSpaceOf(bytes)), bytes);
}

ReadResult<QImage> readRawArtFile(const QString& path) {
    const ReadResult<QByteArray> bytes = readFile(path, limits::fileBytes);
    return bytes ? decodeRawArt(*bytes) : bytes.error();
}

} // namespace skinsmith
