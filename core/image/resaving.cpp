#include "core/image/resaving.h"

#include "core/base/limits.h"
#include "core/files/files.h"
#include "core/image/file_segments.h"
#include "core/image/image_header.h"
#include "core/image/image_writer.h"

#include <webp/mux.h>

#include <functional>
#include <memory>

namespace skinsmith {
namespace {

/// These are places in a PNG, whose header always comes first.
constexpr qsizetype depthAt = 24;
constexpr qsizetype colourTypeAt = 25;

bool isOneOf(const FileSegment& chunk, const QByteArrayList& types) {
    return types.contains(chunk.type.toByteArray());
}

QByteArray joined(const QList<FileSegment>& chunks, const std::function<bool(const FileSegment&)>& isWanted) {
    QByteArray bytes;
    for (const FileSegment& chunk : chunks) {
        if (isWanted(chunk)) {
            bytes += chunk.whole;
        }
    }
    return bytes;
}

/// The signature has no type.
bool holdsPixels(const FileSegment& chunk) {
    return isOneOf(chunk, {"", "IHDR", "PLTE", "tRNS", "IDAT", "IEND"});
}

/// `image` at 16 bits, with the old file's values wherever they read as the same pixel.
QImage withLowBitsOf(const QByteArray& old, const QImage& image) {
    QImage deep = image.convertToFormat(QImage::Format_RGBA64);
    const QImage oldDeep =
        QImage::fromData(joined(segmentsOf(old), holdsPixels)).convertToFormat(deep.format());
    const QRect shared = oldDeep.rect() & image.rect();
    for (int y = 0; y < shared.height(); ++y) {
        const auto* from = reinterpret_cast<const QRgba64*>(oldDeep.constScanLine(y));
        auto* to = reinterpret_cast<QRgba64*>(deep.scanLine(y));
        for (int x = 0; x < shared.width(); ++x) {
            if (from[x].toArgb32() == image.pixel(x, y)) {
                to[x] = from[x];
            }
        }
    }
    return deep;
}

QByteArray pngInPlaceOf(const QByteArray& old, const QImage& image) {
    constexpr int hasColour = 2;
    QByteArray fresh = encodePng(old[depthAt] == 16 ? withLowBitsOf(old, image) : image);
    const auto stays = [&](const FileSegment& chunk) {
        // A small last letter marks a chunk that stays true whatever is done to the pixels.
        const bool isSafeToCopy = !chunk.type.isEmpty() && QChar::isLower(chunk.type.back());
        // A profile for grey is not allowed in a picture with colour.
        const bool isProfile = isOneOf(chunk, {"iCCP"}) && (old[colourTypeAt] & hasColour) != 0;
        return isSafeToCopy || isProfile || isOneOf(chunk, {"gAMA", "cHRM", "sRGB", "cICP"});
    };
    const QByteArray kept = joined(segmentsOf(old), stays);
    if (kept.isEmpty() || fresh.isEmpty()) {
        return fresh;
    }
    return joined(segmentsOf(fresh), holdsPixels).insert(afterPngHeader, kept);
}

WebPData dataOf(QByteArrayView bytes) {
    return {reinterpret_cast<const uint8_t*>(bytes.data()), static_cast<size_t>(bytes.size())};
}

QByteArray webpInPlaceOf(const QByteArray& old, const QImage& image) {
    QByteArray fresh = encodeWebp(image);
    QList<FileSegment> kept = segmentsOf(old);
    kept.removeIf([](const FileSegment& chunk) {
        return chunk.data.isEmpty() || isOneOf(chunk, {"VP8 ", "VP8L", "VP8X", "ALPH", "ANIM", "ANMF"});
    });
    if (kept.isEmpty()) {
        return fresh;
    }
    const WebPData pixels = dataOf(fresh);
    const std::unique_ptr<WebPMux, decltype(&WebPMuxDelete)> mux(WebPMuxCreate(&pixels, 0), WebPMuxDelete);
    for (const FileSegment& chunk : std::as_const(kept)) {
        const WebPData data = dataOf(chunk.data);
        if (WebPMuxSetChunk(mux.get(), chunk.type.data(), &data, 0) != WEBP_MUX_OK) {
            return {};
        }
    }
    WebPData whole{};
    const auto release = qScopeGuard([&] { WebPDataClear(&whole); });
    if (WebPMuxAssemble(mux.get(), &whole) != WEBP_MUX_OK) {
        return {};
    }
    return {reinterpret_cast<const char*>(whole.bytes), static_cast<qsizetype>(whole.size)};
}

} // namespace

QByteArray encodeInPlaceOf(const QString& source, const QString& path, const QImage& image) {
    const QByteArray old = readFile(source, limits::fileBytes).value_or(QByteArray());
    const std::optional<ImageHeader> header = readImageHeader(old);
    if (!header || header->format != formatByExtension(path) || old.size() < afterPngHeader ||
        header->width * header->height > limits::imagePixels) {
        return encodeFor(path, image);
    }
    switch (header->format) {
    case ImageFormat::Png: return pngInPlaceOf(old, image);
    case ImageFormat::WebP: return webpInPlaceOf(old, image);
    default: return encodeFor(path, image);
    }
}

} // namespace skinsmith
