#include "core/animation/animation_reader.h"

#include "core/animation/apng_reader.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/image/colour_space.h"
#include "core/image/image_reader.h"
#include "core/image/orientation.h"

#include <QBuffer>
#include <QImageReader>

#include <webp/demux.h>

namespace skinsmith {

namespace {

using TakePicture = std::function<void(const QImage&, int durationMs)>;

bool readWebpPictures(const QByteArray& bytes, QSize size, const TakePicture& take) {
    const WebPData data{reinterpret_cast<const uint8_t*>(bytes.constData()),
                        static_cast<size_t>(bytes.size())};
    WebPAnimDecoderOptions options{};
    WebPAnimDecoderOptionsInit(&options);
    options.color_mode = MODE_BGRA;
    const std::unique_ptr<WebPAnimDecoder, decltype(&WebPAnimDecoderDelete)> decoder(
        WebPAnimDecoderNew(&data, &options), WebPAnimDecoderDelete);
    for (int startMs = 0; decoder && WebPAnimDecoderHasMoreFrames(decoder.get()) != 0;) {
        uint8_t* canvas = nullptr;
        int endMs = 0;
        if (WebPAnimDecoderGetNext(decoder.get(), &canvas, &endMs) == 0) {
            return false;
        }
        take(QImage(canvas, size.width(), size.height(), QImage::Format_ARGB32).copy(), endMs - startMs);
        startMs = endMs;
    }
    return decoder != nullptr;
}

bool readGifPictures(QByteArray bytes, const TakePicture& take) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "gif");
    for (int left = reader.imageCount(); left > 0; --left) {
        const QImage picture = reader.read().convertToFormat(QImage::Format_ARGB32);
        if (picture.isNull()) {
            return false;
        }
        take(picture, reader.nextImageDelay());
    }
    return true;
}

int pictureCountOf(QByteArray bytes, const ImageHeader& header) {
    if (header.animated && header.format == ImageFormat::Gif) {
        QBuffer buffer(&bytes);
        return QImageReader(&buffer, "gif").imageCount();
    }
    if (header.animated && header.format == ImageFormat::WebP) {
        const WebPData data{reinterpret_cast<const uint8_t*>(bytes.constData()),
                            static_cast<size_t>(bytes.size())};
        const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> file(WebPDemux(&data),
                                                                            WebPDemuxDelete);
        return static_cast<int>(WebPDemuxGetI(file.get(), WEBP_FF_FRAME_COUNT));
    }
    return header.animated && header.format == ImageFormat::Png ? std::max(1, apngFrameCount(bytes)) : 1;
}

ReadResult<Animation> storedPicturesOf(const QByteArray& bytes) {
    const ReadResult<DecodedImage> first = decodeImage(bytes);
    if (!first) {
        return first.error();
    }
    const ImageFormat format = first->header.format;
    if (format != ImageFormat::Gif && (format == ImageFormat::Jpeg || !first->header.animated)) {
        return Animation{{{first->pixels}}};
    }
    if (pixelsInAnimation(bytes) > limits::imagePixels) {
        return ReadFailure{ReadFailure::Kind::TooLarge,
                           formatText(Tr::tr("Its frames have over %1 megapixels, which is the limit."),
                                      limits::imagePixels / 1'000'000)};
    }
    if (format == ImageFormat::Png) {
        return decodeApng(bytes, first->pixels.size());
    }
    Animation animation;
    const auto take = [&](const QImage& picture, int durationMs) {
        animation.pictures.append({picture, static_cast<double>(durationMs)});
    };
    if (format == ImageFormat::Gif ? readGifPictures(bytes, take)
                                   : readWebpPictures(bytes, first->pixels.size(), take)) {
        return animation.pictures.isEmpty() ? Animation{{{first->pixels}}} : animation;
    }
    return ReadFailure{.cause =
                           formatText(Tr::tr("Frame %1 is damaged and does not decode. Export it again."),
                                      animation.pictures.size())};
}

} // namespace

qint64 pixelsInAnimation(const QByteArray& bytes) {
    const std::optional<ImageHeader> header = readImageHeader(bytes);
    const bool isDecodable = header && std::max(header->width, header->height) <= limits::imageSide;
    return isDecodable ? header->width * header->height * pictureCountOf(bytes, *header) : 0;
}

ReadResult<Animation> decodeAnimation(const QByteArray& bytes) {
    ReadResult<Animation> animation = storedPicturesOf(bytes);
    if (animation) {
        const QColorSpace space = colourSpaceOf(bytes);
        for (Animation::Picture& picture : animation->pictures) {
            picture.pixels = uprighted(inSrgb(picture.pixels, space), bytes);
        }
    }
    return animation;
}

} // namespace skinsmith
