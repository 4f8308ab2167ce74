#include "core/animation/palette.h"
#include "core/animation/picture_stream.h"
#include "core/files/files.h"
#include "core/image/pixels.h"
#include "core/image/preview_mark.h"

#include <QBuffer>

#include <gif_lib.h>

#include <array>
#include <memory>

namespace skinsmith {
namespace {

constexpr int clearIndex = 255;

int appendTo(GifFileType* gif, const GifByteType* bytes, int length) {
    return writeAll(*static_cast<QIODevice*>(gif->UserData), {bytes, length}) ? length : 0;
}

/// The pattern is fixed to the canvas, so a pixel that does not change never shimmers.
QRgb dithered(QRgb colour, int x, int y) {
    static constexpr std::array<int, 16> bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    const int nudge = ((bayer.at(((y % 4) * 4) + (x % 4)) * 2) - 15) / 3;
    const auto nudged = [nudge](int value) { return std::clamp(value + nudge, 0, 255); };
    return qRgb(nudged(qRed(colour)), nudged(qGreen(colour)), nudged(qBlue(colour)));
}

class GifWriter {
public:
    GifWriter(const PictureStream& stream, Dither dither)
        : m_stream(stream),
          m_palette(surveyPictures()),
          m_dithers(dither == Dither::Ordered && !m_palette.isExact()) {}

    bool write(GifFileType* gif) {
        // Viewers play anything shorter than two hundredths of a second much more slowly.
        const QList<int> delays = m_stream.ticks(10, 2);
        PictureCursor cursor(m_stream);
        return writeHeader(gif) && std::ranges::all_of(delays, [&](int delay) {
                   return cursor.advance() && writePicture(gif, cursor, delay);
               });
    }

private:
    /// Only what changes is counted. A backdrop then counts once, and leaves colours for what moves.
    Palette surveyPictures() {
        PictureCursor cursor(m_stream);
        const auto nextChange = [&] {
            const QImage change = cursor.advance() ? sharedCrop(cursor.picture(), cursor.change()) : QImage();
            m_isOpaque = m_isOpaque && !hasTransparency(change);
            return change;
        };
        return {nextChange, clearIndex};
    }

    bool writeHeader(GifFileType* gif) const {
        std::array<GifColorType, 256> colours{};
        std::ranges::transform(m_palette.colours(), colours.begin(), [](QRgb colour) {
            return GifColorType{static_cast<GifByteType>(qRed(colour)),
                                static_cast<GifByteType>(qGreen(colour)),
                                static_cast<GifByteType>(qBlue(colour))};
        });
        const ColorMapObject map{static_cast<int>(colours.size()), 8, false, colours.data()};
        constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
        EGifSetGifVersion(gif, true);
        return EGifPutScreenDesc(gif, m_stream.size.width(), m_stream.size.height(), 8, clearIndex, &map) ==
                   GIF_OK &&
               EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
               EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0") == GIF_OK &&
               EGifPutExtensionBlock(gif, forEver.size(), forEver.data()) == GIF_OK &&
               EGifPutExtensionTrailer(gif) == GIF_OK && EGifPutComment(gif, previewMark) == GIF_OK;
    }

    /// With transparency each picture is whole and is wiped afterwards, or the last would show through.
    bool writePicture(GifFileType* gif, const PictureCursor& cursor, int delay) {
        const QImage& pixels = cursor.picture();
        const QRect area = m_isOpaque ? cursor.change() : pixels.rect();
        const GraphicsControlBlock control{m_isOpaque ? DISPOSE_DO_NOT : DISPOSE_BACKGROUND, false, delay,
                                           m_isOpaque ? NO_TRANSPARENT_COLOR : clearIndex};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        bool written =
            EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) == GIF_OK &&
            EGifPutImageDesc(gif, area.x(), area.y(), area.width(), area.height(), false, nullptr) == GIF_OK;
        std::vector<GifPixelType> line(area.width());
        for (int y = area.top(); written && y <= area.bottom(); ++y) {
            const std::span<const QRgb> row = rowOf(pixels, y);
            for (int x = area.left(); x <= area.right(); ++x) {
                line[x - area.left()] = static_cast<GifPixelType>(indexOf(row[x], x, y));
            }
            written = EGifPutLine(gif, line.data(), area.width()) == GIF_OK;
        }
        return written;
    }

    int indexOf(QRgb pixel, int x, int y) {
        return qAlpha(pixel) < solidAlpha ? clearIndex
                                          : m_palette.nearestTo(m_dithers ? dithered(pixel, x, y) : pixel);
    }

    const PictureStream& m_stream;
    /// Before the palette, whose survey sets it.
    bool m_isOpaque = true;
    Palette m_palette;
    bool m_dithers;
};

} // namespace

QByteArray encodeGif(const Animation& animation, Dither dither) {
    QBuffer buffer;
    return buffer.open(QIODevice::WriteOnly) && writeGif(buffer, streamOf(animation), dither) ? buffer.data()
                                                                                              : QByteArray();
}

bool writeGif(QIODevice& out, const PictureStream& stream, Dither dither) {
    const auto close = [](GifFileType* gif) { EGifCloseFile(gif, nullptr); };
    const std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&out, appendTo, nullptr));
    return gif && GifWriter(stream, dither).write(gif.get());
}

} // namespace skinsmith
